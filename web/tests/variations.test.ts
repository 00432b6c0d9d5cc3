// The analysis board's tree of variations.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { duru } from './harness';
import { VARIATIONS } from './scenes';
import { awaitTurn, browserSuite, downloaded, hole, movesListed, press, see } from './visits';

const WRITTEN =
  '{An opening} 1. 3! {again} 6 ({calmer} 1. 4 2 (1... 3 $14) 1... 1) (1. 3 is empty) 2 1 0-1';

async function open(page: Page, record: string): Promise<void> {
  await press(page, 'More');
  await press(page, 'Open a record');
  await page.getByRole('dialog').getByRole('textbox').fill(record);
  await press(page, 'Open');
}

async function exported(page: Page): Promise<string> {
  await press(page, 'More');
  return downloaded(page, () => press(page, 'Export'));
}

/** The exported moves, on one line. */
async function movetext(page: Page): Promise<string> {
  return (await exported(page)).replace(/^\[.*/gm, '').replace(/\s+/g, ' ').trim();
}

async function play(page: Page, move: string, side: 'South' | 'North'): Promise<void> {
  await hole(page, move, side.toLowerCase()).click();
  await see(page, '.words', `${side} plays ${move}`);
}

async function key(page: Page, name: string, then: string): Promise<void> {
  await page.keyboard.press(name);
  await see(page, '.words', then);
}

function confirm(page: Page): Promise<void> {
  return page.getByRole('dialog').last().getByRole('button', { name: 'Delete' }).click();
}

browserSuite('variations', (site) => {
  test('lines branch, outlast a reload, and are promoted, annotated and deleted', async () => {
    const page = await site.visit('#/analysis?game=kalah&moves=1,2&ply=0');
    await page.getByRole('switch').uncheck();
    await play(page, '2', 'South');
    await play(page, '1', 'North');
    await press(page, 'Back to the main line');
    await play(page, '4', 'South');
    await press(page, 'Comment on this move');
    await page.getByRole('textbox').fill('<b>my} try');
    await page.getByLabel('!?', { exact: true }).check();
    await page.reload();
    await see(page, '.move[aria-current]', '4!?');
    await see(page, '.comment', '<b>my) try');
    assert.equal(await movetext(page), '1. 1 (1. 2 1) (1. 4!? {<b>my) try}) 2 *');

    await key(page, 'ArrowUp', 'South plays 2');
    await key(page, 'ArrowRight', 'North plays 1');
    await press(page, 'Promote this variation');
    assert.equal(await movetext(page), '1. 2 (1. 1 2) (1. 4!? {<b>my) try}) 1 *');

    await key(page, 'ArrowLeft', 'South plays 2');
    await key(page, 'ArrowDown', 'South plays 1');
    await page.keyboard.press('Delete');
    await see(page, 'dialog', 'This deletes 2 moves');
    await confirm(page);
    await page.locator('.variation').nth(1).waitFor({ state: 'detached' });
    await page.reload();
    assert.equal(await movetext(page), '1. 2 (1. 4!? {<b>my) try}) 1 *');
  });

  test('a record comes in and goes out whole, and what is not legal moves stays text', async () => {
    const page = await site.visit('#/analysis?game=hawalis');
    await open(page, '[Game "kalah"] 3 3');
    await see(page, 'dialog .note', 'that pit is empty');
    await page.getByRole('textbox').fill(VARIATIONS + VARIATIONS);
    await press(page, 'Open');
    await see(page, 'dialog .note', 'several games');
    await page.getByRole('textbox').fill(VARIATIONS);
    await press(page, 'Open');
    await see(page, '.unplayable', '1. 3 is empty');
    assert.deepEqual(await movesListed(page), ['3!', '6', '4', '2', '3 $14', '1', '2', '1']);
    await page.locator('.variation .variation .move').click();
    await see(page, '.words', 'North plays 3');
    await page.reload();
    const record = await exported(page);
    assert.match(record, /\[Event "Club night"\]/);
    assert.equal(duru(['replay', '-', '--pgn'], record).trim(), record.trim());
    assert.equal(await movetext(page), WRITTEN);

    await open(page, record);
    await see(page, '.words', 'North plays 1');
    for (const name of ['More', 'Saved analyses']) await press(page, name);
    await see(page, '.saved-analyses', 'Kalah');
    assert.equal(await page.locator('.saved-analyses a').count(), 1);
  });

  test('each kind of variation that cannot be played is kept as it was', async () => {
    const page = await site.visit('#/analysis?game=kalawacki');
    const texts = ['1. 3', '{only words}', '! 1', '1 * 2', '1 9', '1-0 was agreed'];
    const moves = `(1. 2:5) 1. 1 (1. 3:4 (nonsense)) ${texts.map((text) => `(${text})`).join(' ')} *`;
    await open(page, `[Game "kalawacki"]\n${moves}`);
    await see(page, '.unplayable', 'agreed');
    assert.deepEqual(await movesListed(page), ['1', '3:4']);
    assert.equal(await movetext(page), moves);
  });

  test('a saved game is analysed with its variations, as a copy that is found again', async () => {
    const page = await site.visit('#/games');
    const file = { name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(VARIATIONS) };
    await page.locator('[type=file]').first().setInputFiles(file);
    await page.locator('.saved-game a').click();
    await awaitTurn(page, 4);
    const [address, before] = [page.url(), await exported(page)];
    const analyse = async () => {
      await press(page, 'More');
      await press(page, 'Analyse');
      await see(page, '.variation', 'calmer');
    };
    await analyse();
    await play(page, '1', 'South');
    await page.goto(address);
    await awaitTurn(page, 4);
    assert.equal(await exported(page), before);
    await analyse();
    assert.match(await movetext(page), / 2 1 \(1\.\.\. 1 2\. 1\) 0-1$/);
  });

  test('two tabs share a tree, and a saved analysis is listed until it is deleted', async () => {
    const page = await site.visit('#/analysis?game=kalah&moves=1&ply=0');
    await page.getByRole('switch').uncheck();
    await play(page, '2', 'South');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await play(other, '5', 'North');
    await see(page, '.variation', '5');
    await other.close();

    await page.goto(`${site.url}#/analysis?game=hawalis`);
    await hole(page, 'a').waitFor();
    for (const name of ['More', 'Saved analyses']) await press(page, name);
    await page.locator('.saved-analyses a').click();
    await see(page, '.variation', '5');
    for (const name of ['More', 'Saved analyses', 'Delete']) await press(page, name);
    await confirm(page);
    await see(page, '.move-rows', 'No moves');
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  });

  test('version 1 of an analysis and of a flipped board opens', async () => {
    const sample = readFileSync('../tests/formats/browser/study-v1.json', 'utf8');
    const stored = JSON.parse(sample) as Record<string, string>;
    const page = await site.visit('#/analysis?game=kalah&id=club', { stored });
    assert.equal(await movetext(page), WRITTEN);
    await page.goto(`${site.url}#/play/turned`);
    await see(page, '.player.far', 'You');
  });
});
