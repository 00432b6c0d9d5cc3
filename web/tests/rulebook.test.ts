// The pages of rules, and the kit that is printed from them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { SCREENS } from './harness';
import { EVERY_FACE } from './scenes';
import { awaitTurn, browserSuite, press, see, type Site } from './visits';

/** What the page of each spec must say and must not, in English and then in Arabic. */
const SAYINGS: [spec: string, said: RegExp, unsaid: RegExp][] = [
  [
    'hawalis',
    /rows of 7.*anticlockwise.*“round”.*14 drops.*you take nothing.*de Voogt, “Hawalis in Oman”/,
    /House rule|Zanzibar/,
  ],
  [
    'kiarabu',
    /rows of 8.* clockwise.*16 drops.*even if the nearer.*Zanzibar.*Ingrams/,
    /anticlockwise|28 laps/,
  ],
  [
    'kalah:seeds=6,capture=empty,end=mover',
    /6 pits of 6 seeds.*even if there are none.*only when the player to move.*row’s owner/,
    /As soon as/,
  ],
  [
    'kalah:leftovers=finisher,sowing=avalanche',
    /another lap.*Nothing is captured.*whose row is empty takes/,
    /across from|owner/,
  ],
  [
    'kalawacki',
    /designers’ demo.*land on top.*Kalah’s usual rules.*No die is thrown.*kicks out.*“Everyone”.*just under.*opposite ambo.*alone.*ambo 1 to ambo 6.*not counted.*ten on.*closest hippie.*stays for good.*Gering corrects.*after the action/,
    /House rule/,
  ],
  [
    'kalawacki:cards=2,capture=empty,leftovers=finisher,S2=nothing,D1=others-on',
    /2 character cards.*even if there are none.*whoever does it.*whose row is empty takes/,
    /zap|kicks out|Gering corrects/,
  ],
];

async function read(page: Page, site: Site, spec: string) {
  await page.goto(`${site.url}?again=${encodeURIComponent(spec)}#/rules/${spec}`);
  await page.locator('.rules').waitFor();
  const words = (await page.locator('main').innerText()).replace(/\s+/g, ' ');
  const parts = ['.rules > li', '.rules .tag', '.rules figure', '.rules svg', '.action-table dd'];
  return { words, shape: await Promise.all(parts.map((part) => page.locator(part).count())) };
}

/** The width and height of each page of the PDF, in millimetres. */
async function printed(page: Page, format: string): Promise<string[]> {
  const pdf = (await page.pdf({ format, landscape: true })).toString('latin1');
  const millimetres = (points = '') => Math.round((Number(points) * 25.4) / 72);
  const boxes = pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return Array.from(boxes, ([, width, height]) => `${millimetres(width)}x${millimetres(height)}`);
}

browserSuite('the rulebook', (site) => {
  test('the rules in play are described and drawn, and the Arabic has every part', async () => {
    const [english, arabic] = [await site.visit(), await site.visit('', { locale: 'ar' })];
    for (const [spec, said, unsaid] of SAYINGS) {
      const { words, shape } = await read(english, site, spec);
      assert.match(words, said);
      assert.doesNotMatch(words, unsaid);
      assert.equal(shape[2], spec.startsWith('kalawacki') ? 2 : 3, `the figures of ${spec}`);
      const translated = await read(arabic, site, spec);
      assert.deepEqual(translated.shape, shape);
      assert.doesNotMatch(translated.words, /[a-z]{3}/);
    }
    assert.match((await read(arabic, site, 'kiarabu')).words, / مع عقارب.*دي فوخت.*زنجبار/);
  });

  test('the smallest boards have their rules too, and a bad spec is explained', async () => {
    const page = await site.visit();
    for (const spec of ['kalah:pits=1,seeds=1', 'hawalis:columns=2'])
      assert.match((await read(page, site, spec)).words, /The start/);
    await page.goto(`${site.url}#/rules/kalawacki:S7=leaves`);
    await see(page, '[role=alert]', /settings are not right.*S7/i);
  });

  test('a rule is changed on its page, whose link then starts a game by it', async () => {
    const page = await site.visit('#/rules/kalawacki');
    await press(page, 'Change the rules');
    await page.getByRole('radio', { name: 'ballet dancer' }).check();
    await page.getByLabel('The ballet dancer on a 1').selectOption('The others move one on');
    await press(page, 'Show these rules');
    await see(page, '.changes', 'Gentle dancer');
    const friend = await site.visit(page.url());
    await press(friend, 'Play Kalawacki');
    await awaitTurn(friend);
    await press(friend, 'More');
    await press(friend, 'Rules');
    await see(friend, '.changes', 'The ballet dancer on a 1: the others move one on');
    assert.ok(friend.url().endsWith('#/rules/kalawacki:D1=others-on'));
  });

  test('a kit has the cards of its rules, and each sheet is one page of A4 or Letter', async () => {
    const spec = 'kalawacki:layout=SSSSSSSSSSSD,cards=4';
    const page = await site.visit(`#/rules/${spec}`, SCREENS.desktop);
    await press(page, 'Print a kit');
    await page.locator('.sheet').first().waitFor();
    const cards = (name: string) => page.locator('.paper-cards .card', { hasText: name }).count();
    assert.deepEqual([await cards('soldier'), await cards('dancer'), await cards('')], [44, 4, 48]);
    const kits = [
      [page, EVERY_FACE, 5],
      [page, 'hawalis:columns=2', 2],
      [page, 'kalah:pits=12', 2],
      [await site.visit('', { locale: 'ar' }), EVERY_FACE, 5],
    ] as const;
    for (const [visit, game, sheets] of kits) {
      await visit.goto(`${site.url}?again=${encodeURIComponent(game)}#/kit/${game}`);
      await visit.locator('.sheet').first().waitFor();
      assert.deepEqual(await printed(visit, 'A4'), Array(sheets).fill('297x210'));
      assert.deepEqual(await printed(visit, 'Letter'), Array(sheets).fill('279x216'));
    }
  });
});
