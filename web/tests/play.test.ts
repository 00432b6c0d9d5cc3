import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { KINDS } from '../src/core/types';
import { duru, SCREENS } from './harness';
import { ENDLESS } from './scenes';
import {
  awaitDownload,
  awaitTurn,
  browserSuite,
  counts,
  downloaded,
  hole,
  movesListed,
  openSingleRules,
  playableHoles,
  press,
  see,
} from './visits';

const NAMES = { hawalis: 'Hawalis', kalawacki: 'Kalawacki', kalah: 'Kalah' };
const ANIMATED = { reducedMotion: 'no-preference' } as const;

/** Makes the die, and the computer's choices, the same in every run. */
async function fixChance(page: Page): Promise<void> {
  await page.evaluate(() => {
    crypto.getRandomValues = <Numbers>(array: Numbers) => (array as Uint32Array).fill(7) as Numbers;
  });
}

async function playToTheEnd(page: Page, move: () => Promise<void>): Promise<void> {
  for (let plies = 0; (await awaitTurn(page, plies)) === 'move'; ) {
    plies = (await movesListed(page)).length + 1;
    await move();
  }
}

async function clickFirstHole(page: Page): Promise<void> {
  await playableHoles(page).first().click({ force: true });
  if (await page.getByRole('dialog').count()) await press(page, 'Play it anyway');
}

/** The native program replays the exported game, and finds the board and result that are shown. */
async function checkFinishedGame(page: Page): Promise<void> {
  await press(page, 'More');
  const record = await downloaded(page, () => press(page, 'Export'));
  const game = JSON.parse(duru(['replay', '-', '--json'], record)) as {
    result: 'south' | 'north' | 'draw';
    reason: string;
    played: string[];
    board: Record<string, { holes: { count: number }[]; store: number | null }>;
  };
  const sides = Object.values(game.board);
  const cells = sides.flatMap(({ holes, store }) => [...holes.map(({ count }) => count), store]);
  assert.equal(await counts(page), cells.filter((count) => count !== null).join());
  assert.deepEqual(await movesListed(page), game.played);
  assert.notEqual(game.reason, 'recorded');
  const verdict = { south: 'You win', north: 'North wins', draw: 'Draw' }[game.result];
  assert.equal(await page.locator('.outcome h2').textContent(), verdict);
}

browserSuite('playing', (site) => {
  for (const kind of KINDS) {
    test(`a whole game of ${kind} by clicking, one tap from the first screen`, async () => {
      const page = await site.visit();
      await fixChance(page);
      await press(page, `Play ${NAMES[kind]}`);
      await playToTheEnd(page, () => clickFirstHole(page));
      await checkFinishedGame(page);
    });
  }

  test('at full strength the computer wins Hawalis as South, by the book that it kept', async () => {
    const page = await site.visit('?game=hawalis&as=north&level=max');
    await awaitDownload(page, 'hawalis.book');
    await page.context().route('**/hawalis.book*', (route) => route.abort());
    await page.reload();
    await playToTheEnd(page, () => clickFirstHole(page));
    await see(page, '.outcome', 'South wins');
    await page.goto(`${site.url}#/analysis?game=hawalis`);
    await page.locator('.values [data-proved=win]').first().waitFor();
  });

  test('a whole game by keyboard alone, with the moves announced', async () => {
    const page = await site.visit('', SCREENS.desktop);
    const enterOn = async (selector: string) => {
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        assert.ok(presses < 30, `Tab does not reach ${selector}`);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    };
    await fixChance(page);
    await enterOn('[aria-label="Play Kalah"]');
    await playToTheEnd(page, () => enterOn('[data-hole]:not([aria-disabled])'));
    assert.match((await page.getByRole('log').textContent()) ?? '', /plays.*A row is empty/);
    await checkFinishedGame(page);
  });

  test('arrow keys go from hole to hole, and a letter plays one', async () => {
    const page = await site.visit('?game=hawalis&as=both', SCREENS.desktop);
    await hole(page, 'a').focus();
    for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    assert.equal(
      await page.locator(':focus').getAttribute('aria-label'),
      'North’s hole I: 2 counters',
    );
    await page.keyboard.press('k');
    await see(page, '.words', 'Takes 4 from K and D');
  });

  test('undo, redo, the move list, hint, flip and resign', async () => {
    const page = await site.visit('?game=kalah');
    await awaitTurn(page);
    const start = await counts(page);
    await hole(page, '1').click();
    await awaitTurn(page, 2);
    const [moves, board] = [await movesListed(page), await counts(page)];

    await press(page, 'Undo');
    await see(page, '.move-rows', 'No moves yet');
    assert.equal(await counts(page), start);
    await press(page, 'Redo');
    await awaitTurn(page, 2);
    assert.deepEqual([await movesListed(page), await counts(page)], [moves, board]);

    await page.locator('.move-rows .move').first().click();
    await see(page, '.words', 'South plays 1');
    assert.equal(await playableHoles(page).count(), 0);
    await press(page, 'To the end');

    await press(page, 'Hint');
    await playableHoles(page).and(page.locator('.hint')).waitFor();
    await press(page, 'Flip');
    await see(page, '.player.far', 'You');
    await press(page, 'Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await see(page, '.outcome', /North wins.*South resigned/);
  });

  test('side, level and settings can be chosen, and undo never waits for a search', async () => {
    const page = await site.visit();
    await press(page, 'Options for Kalah');
    await page.getByLabel('Max').check();
    await page.getByLabel('North, second').check();
    await openSingleRules(page);
    await page.getByRole('group', { name: 'Seeds a pit' }).getByLabel('9').check();
    await press(page, 'Start');
    await see(page, '.player.far', /full strength.*South.*Thinking/);
    assert.equal(await hole(page, '1', 'north').getAttribute('data-count'), '9');
    await playableHoles(page).first().click();
    await see(page, '.player.far', 'Thinking');
    const plies = (await movesListed(page)).length;
    await press(page, 'Undo');
    await awaitTurn(page);
    assert.equal((await movesListed(page)).length, plies - 1);
  });

  test('counters are sown one by one, and that can be skipped', async () => {
    const page = await site.visit('?game=hawalis&as=both', {
      ...ANIMATED,
      settings: { speed: 'slow' },
    });
    await hole(page, 'a').click();
    await see(page, '.words', 'Lap 2');
    await press(page, 'Skip');
    await awaitTurn(page, 1);
    assert.match(await counts(page), /^1,3,0,3,3,0,3,3,0,3,3,0,3,3,/);
    assert.equal(await page.locator('.flying').count(), 0);
  });

  test('the die rolls, and its action is played out in words', async () => {
    const page = await site.visit('?game=kalawacki&moves=1,3:2&as=both', ANIMATED);
    await press(page, 'Previous move');
    await see(page, '.words', 'Moves again');
    await press(page, 'Next move');
    await see(page, '.move[aria-current]', /^3$/);
    await page.locator('.rolling .die').waitFor();
    await see(page, '.words', 'zaps the opposite ambo');
    await hole(page, '4').and(page.locator('.crater')).waitFor();
    await press(page, 'Actions');
    await see(page, 'dialog', 'bumps the others in his ambo out');
  });

  test('a long press previews and does not play, unless previews are off', async () => {
    const page = await site.visit('?game=hawalis');
    const pressLong = async () => {
      await hole(page, 'k').dispatchEvent('pointerdown', { pointerType: 'touch' });
      await see(page, '.preview', 'Ends in k after 5 laps (1 round). Takes 4 from K and D.');
      await hole(page, 'k').dispatchEvent('click', { detail: 1 });
    };
    await awaitTurn(page);
    await pressLong();
    assert.equal(await page.locator('.will-take').count(), 2);

    await press(page, 'Settings');
    await page.getByLabel('Preview moves').uncheck();
    await press(page, 'Close');
    await hole(page, 'j').hover();
    await page.keyboard.press('x'); // a round trip, in which a preview would have come
    await see(page, '.player.far', 'You');
    assert.equal(await page.locator('.will-end, .will-take').count(), 0);
    assert.deepEqual(await movesListed(page), []);
  });

  test('an endless move asks first, is shown briefly, and loses', async () => {
    const page = await site.visit(`?game=hawalis&position=${ENDLESS}`, {
      ...ANIMATED,
      settings: { speed: 'fast' },
    });
    await hole(page, 'a').click();
    await press(page, 'Cancel');
    assert.deepEqual(await movesListed(page), []);
    await hole(page, 'a').click();
    await press(page, 'Play it anyway');
    await see(page, '.outcome', /North wins.*never ends/);
  });
});
