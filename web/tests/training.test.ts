// The trainer at its edges: long moves, reloads, second tabs and short screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { duru } from './harness';
import { browserSuite, counts, hole, phase, press, see } from './visits';

interface Problem {
  position: string;
  move: string;
  laps: number;
  ends: string;
  takes: number;
}

const SHORT_PHONES = [
  { width: 375, height: 553 },
  { width: 360, height: 640 },
];

function problemOf(unit: string, length: number, seed: number | string): Problem {
  const flags = [`--${unit}`, String(length), '--seed', String(seed), '--json'];
  return JSON.parse(duru(['train', 'laps', ...flags])) as Problem;
}

async function answer(page: Page, ends: string, takes: number): Promise<void> {
  await hole(page, ends).click();
  await press(page, String(takes));
}

async function answerWrongly(page: Page, { ends }: Problem): Promise<void> {
  await answer(page, ends === 'a' ? 'b' : 'a', 0);
  await phase(page, 'missed');
}

function progressOf(page: Page): Promise<string> {
  return page.evaluate(() => localStorage.getItem('duru.progress') ?? '');
}

async function assertFits(page: Page): Promise<void> {
  const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  assert.equal(overflow, 0, `${page.url()} is too tall`);
}

browserSuite('training', (site) => {
  test('practice climbs from one lap to six rounds', async () => {
    const page = await site.visit('#/laps', { viewport: SHORT_PHONES[0] });
    for (let step = 0; step < 30; step++) {
      const level = 1 + Math.floor(step / 2);
      const [unit, length] = level <= 12 ? ['lap', level] : ['round', level - 10];
      await phase(page, 'asking');
      await see(page, '.brief-heading', `${length} ${unit}`);
      const { ends, takes } = problemOf(`${unit}s`, length, page.url().split('seed=')[1] ?? '');
      await answer(page, ends, takes);
      await phase(page, 'solved');
      await assertFits(page);
      await press(page, 'Next');
    }
    await see(page, '.brief-heading', '6 rounds');
  });

  test('a long move is replayed at the pace of the player, with the end of each round', async () => {
    const problem = problemOf('rounds', 6, 1);
    const page = await site.visit('#/laps?rounds=6&seed=1');
    await phase(page, 'asking');
    const set = await counts(page);
    await answerWrongly(page, problem);
    await see(page, '.message', `after ${problem.laps} laps (6 rounds).`);
    await press(page, 'Pause');
    const stops = page.getByRole('group', { name: 'See where each round ends' });
    await stops.getByText('1').click();
    await see(page, '.words', `Round 1 ends at ${problem.move}.`);
    const lap = Number(/\d+/.exec(await page.locator('.words').innerText()));
    await press(page, 'Next lap');
    await see(page, '.words', `Lap ${lap + 1}:`);
    for (let back = 0; back <= lap; back++) await page.keyboard.press('ArrowLeft');
    await see(page, '.words', 'before the move');
    assert.equal(await counts(page), set);
    await stops.getByText('6').click();
    await see(page, '.words', 'Round 6 ends');
    await press(page, 'Play the laps');
    await see(page, '.words', `Lap ${problem.laps}:`);
  });

  test('a wrong answer to ten rounds fits the shortest phone, with a stop for each', async () => {
    const page = await site.visit('#/laps?rounds=10&seed=1', { viewport: SHORT_PHONES[0] });
    await answerWrongly(page, problemOf('rounds', 10, 1));
    await page.getByRole('group', { name: 'See where each round ends' }).getByText('10').click();
    await see(page, '.words', 'Round 10 ends');
    await assertFits(page);
  });

  test('a double tap on the answer does not skip the verdict', async () => {
    const page = await site.visit('#/laps?laps=3&seed=1');
    await hole(page, 'a').click();
    await page.locator('.answer').last().hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await phase(page, 'missed');
    }
    assert.match(page.url(), /seed=1$/);
  });

  test('a problem that is answered again after a reload counts once', async () => {
    const problem = problemOf('rounds', 2, 1);
    const page = await site.visit('#/laps?rounds=2&seed=1');
    await answerWrongly(page, problem);
    await page.reload();
    await answer(page, problem.ends, problem.takes);
    await phase(page, 'solved');
    assert.match(await progressOf(page), /^rounds 2 1 0$/m);
  });

  test('a reload in a drill remembers a hint, and does not count the drill again', async () => {
    const page = await site.visit('#/drill/forcing?grade=1&seed=1');
    const moves = [];
    do {
      await press(page, 'Hint');
      moves.push((await page.locator('.cell.hint').getAttribute('data-hole')) ?? '');
      await page.locator('.cell.hint').click();
      await page.locator('[data-phase=asking], [data-phase=solved]').waitFor();
    } while (await page.locator('[data-phase=asking]').count());
    await page.reload();
    for (const move of moves) {
      await phase(page, 'asking');
      await hole(page, move).click();
    }
    await see(page, '.message', 'Won, with some help');
    await page.getByRole('link', { name: 'Back' }).click();
    await page.locator('.lessons').first().waitFor();
    assert.match(await progressOf(page), /^drills forcing 1 1 0$/m);
  });

  test('one test in two tabs becomes two tests', async () => {
    const page = await site.visit('#/laps/test?began=1000');
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    for (const tab of [page, twin]) await phase(tab, 'asking');
    for (const tab of [page, twin]) {
      await answer(tab, 'a', 0);
      await see(tab, '.brief', 'Trial 2');
    }
    const tests = (await progressOf(twin)).match(/^rounds-trial \d+/gm);
    assert.deepEqual(tests, ['rounds-trial 1000', 'rounds-trial 1001']);
  });

  for (const [index, viewport] of SHORT_PHONES.entries()) {
    test(`exercises fit a screen of ${viewport.width} by ${viewport.height}`, async () => {
      const options = { viewport, locale: ['en', 'ar'][index] };
      for (const address of ['#/drill/in-hand?grade=1&seed=1', '#/lesson/hawalis-in-hand']) {
        const page = await site.visit(address, options);
        await phase(page, 'asking');
        await assertFits(page);
      }
      const page = await site.visit('#/lesson/kalawacki-soldier?step=2', options);
      await phase(page, 'asking');
      await assertFits(page);
      await hole(page, '1').click();
      await phase(page, 'solved');
      await assertFits(page);
    });
  }
});
