// One backup of everything, and what each browser's players are told about how long it keeps things.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { awaitTurn, browserSuite, downloaded, hole, press, see } from './visits';

type Stored = Record<string, string>;

const V1 = JSON.parse(readFileSync('../tests/formats/browser/v1.json', 'utf8')) as Stored;
const SAMPLE = readFileSync('../tests/formats/backup/v1.json', 'utf8');
/** It has the moves 1 3 2, and one more that was taken back. */
const GAME = 'duru.game.my2xglepwhkply';
const SAFARI =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.4 Mobile/15E148 Safari/604.1';
const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:121.0) Gecko/20100101 Firefox/121.0';

function storedIn(page: Page): Promise<Stored> {
  return page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));
}

function backupOf(entries: Record<string, unknown>, version = 1): string {
  return JSON.stringify({ format: 'duru-backup', version, entries });
}

function gameWith(changes: object): string {
  return JSON.stringify({ ...(JSON.parse(V1[GAME] ?? '') as object), undone: [], ...changes });
}

async function restore(page: Page, text: string, answer: string | RegExp): Promise<void> {
  await page.goto(page.url().replace(/#.*/, '#/backup'));
  await page.reload(); // no earlier answer is left on show
  const file = { name: 'backup.json', mimeType: '', buffer: Buffer.from(text) };
  await page.locator('[type=file]').setInputFiles(file);
  await see(page, '.toast', answer);
}

/** Makes each request for lasting storage succeed, and counts them in the body's `data-asked`. */
function countRequests(page: Page): Promise<void> {
  return page.evaluate(() => {
    let asked = 0;
    navigator.storage.persisted = () => Promise.resolve(asked > 0);
    navigator.storage.persist = () => {
      document.body.dataset.asked = String(++asked);
      return Promise.resolve(true);
    };
  });
}

browserSuite('backups', (site) => {
  test('a backup carries everything to another browser, even what cannot be read', async () => {
    const stored = { ...V1, 'duru.game.later': '{"version":9}', 'duru.damaged-player.1': '{"na' };
    const page = await site.visit('#/games', { stored: { ...stored, foreign: 'not ours' } });
    await page.getByRole('link', { name: 'Back up' }).click();
    const backup = await downloaded(page, () => press(page, 'Save a backup'));
    const expected = { ...stored, 'duru.told': '{"browser":"other","version":1}' };
    const other = await site.visit('#/backup');
    await restore(other, backup, '3 games added');
    assert.deepEqual(await storedIn(other), expected);
    await other.locator('[data-theme=dark]').waitFor();
    await restore(other, backup, '0 games added');
    assert.deepEqual(await storedIn(other), expected);
  });

  test('version 1 of a backup opens, also as Notepad saves it', async () => {
    const page = await site.visit('#/backup');
    await restore(page, `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`, '2 games added');
    assert.deepEqual(await storedIn(page), V1);
  });

  test('a restored game never takes the place of moves or a result that it lacks', async () => {
    const here = gameWith({ moves: ['1', '3'] });
    const cases = [
      { here, theirs: { moves: ['1'] }, kept: ['here'] },
      { here, theirs: { moves: ['1', '3', '2'] }, kept: ['theirs'] },
      { here, theirs: { moves: ['1', '4'] }, kept: ['here', 'theirs'] },
      {
        here: gameWith({ moves: ['1'], result: 'south', declared: 'south' }),
        theirs: { moves: ['1', '3'] },
        kept: ['here', 'theirs'],
      },
      { here: '{"version":9}', theirs: { moves: ['1'] }, kept: ['here', 'theirs'] },
    ];
    const byKey = (text: (one: (typeof cases)[number]) => string) =>
      Object.fromEntries(cases.map((one, index) => [`duru.game.${index}`, text(one)]));
    const page = await site.visit('#/backup', { stored: byKey((one) => one.here) });
    const backup = backupOf(byKey(({ theirs }) => gameWith(theirs)));
    await restore(page, backup, '4 games added');
    await restore(page, backup, '0 games added');
    const expected = cases.flatMap((one) =>
      one.kept.map((which) => (which === 'here' ? one.here : gameWith(one.theirs))),
    );
    const stored = await storedIn(page);
    assert.deepEqual(
      Object.keys(stored)
        .sort()
        .map((key) => stored[key]),
      expected,
    );
  });

  test('progress is merged, and the settings that are here stay', async () => {
    const page = await site.visit('#/laps?rounds=9&seed=1', { settings: { theme: 'light' } });
    await hole(page, 'a').click();
    await press(page, '0');
    await see(page, '.message', '9 rounds');
    await restore(page, SAMPLE, 'is restored');
    const stored = await storedIn(page);
    assert.match(stored['duru.progress'] ?? '', /lesson hawalis-sowing.*rounds 9 1/s);
    assert.match(stored['duru.settings'] ?? '', /light/);
  });

  test('what is not a whole backup changes nothing, and damaged progress spares the rest', async () => {
    const page = await site.visit('#/backup');
    const cut = SAMPLE.slice(0, -40);
    for (const text of ['', 'null', cut, backupOf({ foreign: '' }), backupOf({ [GAME]: 7 })])
      await restore(page, text, 'not a whole backup');
    await restore(page, backupOf(V1, 2), 'later version');
    assert.deepEqual(await storedIn(page), {});
    await restore(
      page,
      backupOf({ ...V1, 'duru.progress': 'duru-pro' }),
      'progress cannot be read',
    );
    assert.equal((await storedIn(page))[GAME], V1[GAME]);
  });

  test('a browser without room says how much of a backup it lacks', async () => {
    const page = await site.visit('#/backup');
    const huge = gameWith({ record: 'x'.repeat(6e6) });
    await restore(page, backupOf({ 'duru.game.huge': huge, ...V1 }), 'no room for 1 item');
    assert.deepEqual(await storedIn(page), V1);
  });

  test('Safari’s players are told once they have something to lose, until they see to it', async () => {
    const page = await site.visit('', { userAgent: SAFARI });
    await page.locator('.game-card').first().waitFor();
    assert.equal(await page.locator('.backup-note').count(), 0);
    await press(page, 'Play Hawalis');
    await awaitTurn(page);
    await hole(page, 'k').click();
    await awaitTurn(page, 2);
    await page.goBack();
    await see(page, '.backup-note', 'seven days');
    await press(page, 'Close');
    await page.reload();
    await page.locator('.game-card').first().waitFor();
    assert.equal(await page.locator('.backup-note').count(), 0);
  });

  test('an empty app on the home screen says where the games are', async () => {
    const page = await site.visit('', { userAgent: SAFARI });
    await page.addInitScript(() => void Object.assign(navigator, { standalone: true }));
    await page.reload();
    await see(page, '.backup-note', 'does not share Safari’s games');
  });

  test('Safari before 17.4 is warned about, and no other browser', async () => {
    const warnings = [];
    for (const [userAgent, old] of [
      [SAFARI, true],
      [SAFARI, false],
      [FIREFOX, true],
    ] as const) {
      const page = await site.visit('', { userAgent });
      if (old) await page.addInitScript(() => Reflect.deleteProperty(Promise, 'withResolvers'));
      await page.reload();
      await page.locator('.game-card').first().waitFor();
      warnings.push(await page.getByText('can miscalculate').count());
    }
    assert.deepEqual(warnings, [1, 0, 0]);
  });

  test('a move asks for lasting storage only where the player is not questioned', async () => {
    for (const userAgent of [undefined, FIREFOX]) {
      const page = await site.visit('?game=hawalis', { userAgent });
      await awaitTurn(page);
      await countRequests(page);
      await hole(page, 'k').click();
      await awaitTurn(page, 2);
      assert.equal(await page.getAttribute('body', 'data-asked'), userAgent ? null : '1');
      if (!userAgent) continue;
      await page.locator('.brand').dispatchEvent('click');
      await page.getByRole('link', { name: 'Keep them safe' }).click();
      await press(page, 'Ask Firefox to keep them');
      await see(page, '.note', 'Firefox has agreed');
    }
  });
});
