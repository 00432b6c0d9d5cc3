import assert from 'node:assert/strict';
import { test } from 'node:test';
import { duru } from './harness';
import { browserSuite, counts, hole, movesListed, press, see } from './visits';

browserSuite('analysis', (site) => {
  test('a pasted position gets proved values, and lines can be tried', async () => {
    const position = '0,0,3,1,1,0,20/2,0,0,4,0,1,16 s';
    const page = await site.visit('#/setup?game=kalah');
    await page.getByLabel('Position', { exact: true }).fill('1,2');
    await see(page, '.note', 'position is not right');
    await page.getByLabel('Position', { exact: true }).fill(position);
    await press(page, 'Analyse');

    const { lines } = JSON.parse(duru(['analyse', 'kalah', '--position', position, '--json'])) as {
      lines: { move: string; score: number }[];
    };
    assert.equal(lines.length, 3);
    for (const { move, score } of lines) {
      await see(
        page,
        `[data-move="${move}"] [data-proved]`,
        new RegExp(`^.?${Math.abs(score)} proved`),
      );
    }

    await hole(page, '3').click();
    await see(page, '.words', 'South plays 3');
    await page.locator('.thumb-steps').getByRole('button', { name: 'Previous move' }).click();
    await hole(page, '4').click();
    await see(page, '.words', 'South plays 4');
    await press(page, 'Back to the main line');
    await see(page, '.move-rows', '3');
    await page.reload();
    await page.locator('.values li').first().waitFor();
    assert.deepEqual(await movesListed(page), ['3']);
  });

  test('the keys still work once the engine has been switched off', async () => {
    const page = await site.visit('#/analysis?game=kalah&moves=3,6');
    await page.getByRole('switch').uncheck();
    await page.keyboard.press('ArrowLeft');
    await see(page, '.words', 'South plays 3');
  });

  test('a position can be set up by tapping', async () => {
    const page = await site.visit('#/setup?game=hawalis:columns=2');
    await press(page, 'Clear the board');
    for (const name of ['a', 'a']) await hole(page, name).click();
    await hole(page, 'D', 'north').click();
    await press(page, 'Analyse');
    await see(page, '[data-move=a] [data-proved]', 'Win');
    assert.equal(await counts(page), '2,0,0,0,0,0,0,1');
  });

  test('Kalawacki shows each move’s chance, and what each face does to it', async () => {
    const page = await site.visit('#/analysis?game=kalawacki');
    await see(page, '[data-move="3"] .value', /^\d+% estimate/);
    assert.equal(await page.locator('.values li').count(), 6);
    assert.equal(await page.locator('[data-move="3"] .face', { hasText: '%' }).count(), 4);
    assert.equal(await page.locator('[data-move="1"] .face').count(), 0);
    await hole(page, '3').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /shows 2.*%/ })
      .click();
    await see(page, '.words', 'Die: 2.');
    assert.deepEqual(await movesListed(page), ['3:2']);
  });
});
