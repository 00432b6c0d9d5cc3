import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { duru } from './harness';
import { REVIEWED } from './scenes';
import { browserSuite, hole, playableHoles, press, see } from './visits';

/** Plays a move of a puzzle, and gives how it was judged. The puzzle is then set again. */
async function attempt(page: Page, move: string, side = 'south') {
  await hole(page, move, side).click();
  const table = page.locator('[data-phase=solved], [data-phase=missed]');
  const solved = (await table.getAttribute('data-phase')) === 'solved';
  const words = await page.locator('.message').innerText();
  const refutation = await page.locator('.brief .chips .move').allTextContents();
  await page.locator('.tools .icon-first').click();
  return { solved, words, refutation };
}

browserSuite('reviews and puzzles', (site) => {
  test('a finished game is one tap from its review, seen from the player’s side', async () => {
    const page = await site.visit(
      '?game=kalah&position=0,3,0,0,0,0,20/0,0,0,0,2,1,22 n&moves=5,6&as=north',
    );
    await press(page, 'Review');
    await see(page, '.brief', 'Every move proved');
    await page.reload();
    await see(page, '.summary > :first-child', /North.*1… 5\?\?/);
    await see(page, '.legend', /\?\?proved to throw away.*\?!costly/);
    await hole(page, '1').and(page.locator('.far')).waitFor();
    await page.locator('.graph[data-near=north]').waitFor();
  });

  test('a mistake is offered as a puzzle, and its answer is kept back', async () => {
    const page = await site.visit(`#/review?${REVIEWED}`);
    await page.locator('[data-phase=done]').waitFor();
    assert.equal(await page.locator('.plot .mistake').count(), 8);
    assert.equal(await page.locator('.summary .puzzle').count(), 8);
    await page.locator('.plot').click({ position: { x: 25, y: 10 } });
    await see(page, '.remark', 'South was winning. Now North is.');
    assert.deepEqual(await page.locator('.judgement .notation').allTextContents(), ['d??']);
    await page.getByRole('link', { name: 'Try it as a puzzle', exact: true }).click();
    await see(page, '.brief', /Move 1.*South played d here/);
    assert.doesNotMatch(page.url(), /best/);
    await hole(page, 'h').click();
    await see(page, '.message', 'No move is better. That wins.');
    await press(page, 'Back to the review');
    await press(page, 'Show the answer');
    await see(page, '.valued', /Best\s*h/);
    assert.equal(await page.locator('.judgement .puzzle').count(), 0);
  });

  for (const [game, position, mistake] of [
    ['kalah', '1,0,2,2,1,0,16/3,0,1,0,0,0,22 s', '1'],
    ['hawalis', '0,1,0,1,0,0,0,1,0,0,0,0,0,0/0,0,0,1,0,1,0,1,1,0,0,0,0,0 s', 'd'],
  ] as const) {
    test(`every legal move of a ${game} puzzle is judged by its value`, async () => {
      const { lines } = JSON.parse(duru(['analyse', game, '--position', position, '--json'])) as {
        lines: { move: string; score: number; proved: boolean }[];
      };
      const page = await site.visit(
        `#/puzzle?game=${game}&position=${position}&moves=${mistake}&ply=1`,
      );
      await playableHoles(page).first().waitFor();
      assert.equal(await playableHoles(page).count(), lines.length);
      for (const { move, score, proved } of lines) {
        const { solved, words, refutation } = await attempt(page, move);
        assert.ok(proved);
        assert.equal(solved, score === lines[0]?.score, move);
        assert.doesNotMatch(words, /estimate/);
        if (!solved) assert.ok(refutation[0] === move && refutation.length > 1, move);
      }
    });
  }

  test('a win is right though the link names another, and a loss is refuted', async () => {
    const page = await site.visit('#/puzzle?game=hawalis&moves=h,E&ply=2&best=L');
    await see(page, '.brief-heading', 'Move 1');
    for (const move of ['L', 'I'])
      assert.equal((await attempt(page, move, 'north')).words, 'No move is better. That wins.');
    const { words, refutation } = await attempt(page, 'E', 'north');
    assert.match(words, /That loses/);
    assert.ok(refutation.length > 1);
  });

  test('an estimate is never called the best move', async () => {
    const page = await site.visit('#/puzzle?game=kalawacki&moves=2:5&ply=1');
    for (const move of ['1', '2', '3', '4', '5', '6'])
      assert.match((await attempt(page, move)).words, /seems.*by an estimate/);
  });
});
