// Games under house rules: how they are drawn, told and valued.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEEDS, EFFECTS } from '../src/core/facts';
import { board as arabic } from '../src/strings/board.ar';
import { duru, SCREENS } from './harness';
import { awaitDownload, awaitTurn, browserSuite, counts, hole, press, see } from './visits';

const AVALANCHE = 'kalah:sowing=avalanche';
/** Pit 1 makes 1,159 drops. */
const LONG_AVALANCHE = '15,13,14,15,10,10,9,8,14,12,15,7,0/10,7,10,9,16,12,16,7,12,9,16,11,0 s';
/** Pit 1 drops a dancer on two soldiers. */
const DANCER_ACTS = 'D,SS,-,-,-,U,0/H,-,-,-,C,-,0 s';

function shown(...args: string[]) {
  const json = duru(['show', ...args, '--json']);
  return JSON.parse(json) as { position: string; events: { type: string }[] };
}

test('each effect has its own words, for a man and a woman, in both languages', () => {
  for (const actor of ['S', 'D'] as const) {
    assert.equal(new Set(Object.values(DEEDS[actor])).size, EFFECTS.length);
    assert.equal(new Set(EFFECTS.map((each) => arabic.deed(actor, each))).size, EFFECTS.length);
  }
  for (const effect of EFFECTS) assert.match(arabic.deed('D', effect), /^(لا )?ت/);
});

browserSuite('house rules', (site) => {
  test('a clockwise board is the mirror image, arrows too, and shares the book', async () => {
    const page = await site.visit('?game=hawalis&as=both');
    const holes = async () => {
      await awaitTurn(page);
      return page.locator('.hole').evaluateAll((cells) =>
        cells.map((cell) => {
          const { x, y, width } = cell.getBoundingClientRect();
          const arrow = parseFloat(getComputedStyle(cell, '::after').left) - width / 2;
          const next = cell.getAttribute('data-next');
          return { x: x + width / 2 - innerWidth / 2, y, arrow, next };
        }),
      );
    };
    const usual = await holes();
    await page.goto(`${site.url}?game=hawalis:direction=clockwise&as=both`);
    const mirrored = await holes();
    const turned: Partial<Record<string, string>> = { left: 'right', right: 'left' };
    assert.equal(mirrored.length, 28);
    for (const [index, { x, y, arrow, next }] of usual.entries()) {
      const twin = mirrored[index];
      assert.ok(twin && Math.abs(twin.x + x) < 1 && twin.y === y);
      assert.ok(Math.abs(twin.arrow + arrow) < 1, `the arrow of hole ${index}`);
      assert.equal(twin.next, turned[next ?? ''] ?? next);
    }
    await press(page, 'Hint');
    await awaitDownload(page, 'hawalis.book');
  });

  test('a changed face is previewed, told and tabled, in both languages', async () => {
    const link = `?game=kalawacki:D1=nothing,D5=others-on&position=${DANCER_ACTS}&as=both`;
    const page = await site.visit(link, SCREENS.desktop);
    await hole(page, '1').hover();
    await page.locator('.faces').waitFor();
    const faces = await page.locator('.faces li').allInnerTexts();
    assert.deepEqual(
      faces.map((words) => !words.includes('Nothing happens')),
      [false, true, true, false, true, false],
    );
    await press(page, 'Actions');
    const dancer = page.locator('.action-table > div', { hasText: 'dancer' });
    assert.match(
      (await dancer.innerText()).replace(/\s+/g, ' '),
      /does nothing House rule.*next one House rule/,
    );
    await dancer.getByRole('img', { name: 'The die shows 5' }).waitFor();

    await page.goto(`${site.url}${link}&moves=1:5`);
    await see(page, '.words', /dancer sends the others .* 2 cards go to South’s ambo 3/);
    await press(page, 'العربية');
    await see(page, '.words', 'الراقصة ترسل الآخرين إلى البيت التالي');
  });

  test('the words say who gets the leftovers', async () => {
    const ending = 'position=0,0,0,0,0,1,20/1,0,2,0,0,0,22 s&moves=6&as=both';
    const page = await site.visit(`?game=kalah:leftovers=finisher&${ending}`);
    await see(page, '.words', 'South has run out first, and takes the leftovers');
    await see(page, '.outcome', 'South has 24, North 22');
    await page.goto(`${site.url}?game=kalah&${ending}`);
    await see(page, '.words', 'The leftovers go to their owners');
  });

  test('an avalanche of over a thousand drops speeds up, and ends on the right board', async () => {
    const { position, events } = shown(AVALANCHE, '--position', LONG_AVALANCHE, '1');
    const count = (type: string) => events.filter((event) => event.type === type).length;
    assert.equal(count('drop'), 1159);
    const page = await site.visit(`?game=${AVALANCHE}&position=${LONG_AVALANCHE}&as=both`, {
      reducedMotion: 'no-preference',
      settings: { speed: 'slow' },
    });
    await awaitTurn(page);
    // Waits are added up in place of being waited for, so the test is quick and never timed.
    const waits = await page.evaluateHandle(() => {
      const asked: number[] = [];
      const wait = setTimeout;
      const hurry = (run: () => void, time = 0) => wait(run, 0 * asked.push(time));
      Object.assign(window, { setTimeout: hurry });
      return asked;
    });
    await hole(page, '1').click();
    await awaitTurn(page, 1);
    await see(page, '.words', `after ${count('relay') + 1} laps`);
    assert.equal(await counts(page), position.slice(0, -2).replace('/', ','));
    const seconds = (await waits.jsonValue()).reduce((sum, time) => sum + time, 0) / 1000;
    assert.ok(seconds > 42 && seconds < 90, `${seconds} s, where an even pace takes 500`);
  });

  test('an estimate from a net fitted to other rules says so', async () => {
    const house = 'game=kalawacki:D1=others-on';
    const page = await site.visit(`#/analysis?${house}`);
    await see(page, '.engine .other-rules', 'fitted to other rules');
    await page.goto(`${site.url}#/review?${house}&moves=1,3:2`);
    await see(page, '.summary .other-rules', 'fitted to other rules');
    await page.goto(`${site.url}#/analysis?game=kalawacki:cards=5`);
    await page.locator('.values li').first().waitFor();
    assert.equal(await page.locator('.other-rules').isVisible(), false);
  });
});
