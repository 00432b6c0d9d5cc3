// What a game at the board does besides taking moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { awaitTurn, browserSuite, hole, movesListed, press, see } from './visits';

function savedGames(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() =>
    Object.fromEntries<string>(
      Object.entries(localStorage).filter(([key]) => key.startsWith('duru.game.')),
    ),
  );
}

/** The second tap comes when `between` has happened, at the place of the first. */
async function doubleTap(page: Page, target: Locator, between: () => Promise<unknown>) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await between();
  }
}

browserSuite('at the table', (site) => {
  for (const [ending, link] of [
    ['a resignation', '?game=kalah&moves=1,2&as=both'],
    ['the last move', '?game=kalah&position=0,0,0,0,2,1,22/0,3,0,0,0,0,20 s&moves=5,6&as=both'],
  ]) {
    test(`undo after ${ending} makes a copy, and the game stays as it was`, async () => {
      const page = await site.visit(link);
      if ((await awaitTurn(page, 2)) === 'move') {
        await press(page, 'Resign');
        await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
      }
      await see(page, '.outcome', /wins|Draw/);
      const before = await savedGames(page);
      await press(page, 'Undo');
      await see(page, '.toast', 'This is a copy');
      await page.locator('.outcome h2').waitFor({ state: 'detached' });
      await press(page, 'Undo');
      await page.locator('.move-rows .move').nth(1).waitFor({ state: 'detached' });
      const after = await savedGames(page);
      assert.equal(Object.keys(after).length, 2);
      assert.deepEqual({ ...after, ...before }, after);
      await page.goBack();
      await see(page, '.outcome', /wins|Draw/);
    });
  }

  test('a double tap acts once, on what was there at the first tap', async () => {
    const page = await site.visit('?game=hawalis&as=both', {
      reducedMotion: 'no-preference',
      settings: { speed: 'slow' },
    });
    await awaitTurn(page);
    await doubleTap(page, hole(page, 'k'), () => page.locator('.hand').waitFor());
    await see(page, '.words', 'Lap 2');
    await press(page, 'Skip');
    await doubleTap(page, page.getByRole('button', { name: 'More' }), () =>
      page.locator('dialog[open]').waitFor(),
    );
    await press(page, 'Close');
    assert.deepEqual(await movesListed(page), ['k']);
  });

  test('a tap that plays nothing says why, and looking back says so', async () => {
    const page = await site.visit('?game=kalah&moves=1,2,3&as=both');
    const tap = async (name: string, side: string, answer: string | RegExp) => {
      await hole(page, name, side).click({ force: true });
      await see(page, '.toast', answer);
    };
    await awaitTurn(page, 3);
    await page.keyboard.press('Home');
    await see(page, '.looking-back', 'Looking back at the start');
    await tap('1', 'south', 'This is an earlier position');
    await press(page, 'Back to the game');
    await page.locator('.looking-back').waitFor({ state: 'hidden' });
    await page.goto(`${site.url}?game=kalah&moves=3&as=both`);
    await awaitTurn(page, 1);
    await tap('3', 'south', 'South’s pit 3: empty. It cannot be played');
    await tap('1', 'north', 'South is to move');
  });

  test('a throw’s story outlasts the reply, names its character, and can be read again', async () => {
    const page = await site.visit('?game=kalawacki&moves=2:5,1:4&as=both', {
      reducedMotion: 'no-preference',
      settings: { speed: 'fast' },
    });
    await awaitTurn(page, 2);
    await page.keyboard.press('Home');
    for (const move of ['South plays 2', 'North plays 1']) {
      await awaitTurn(page);
      await press(page, 'Next move');
      await see(page, '.words', move);
    }
    await awaitTurn(page);
    await see(page, '.earlier', /South plays 2.*Die: 5. The \w+ does nothing/);
    await press(page, 'What happened');
    await see(page, '.story', /North plays 1.*South plays 2/);
  });

  test('a flipped board stays flipped, in that game alone', async () => {
    const page = await site.visit('?game=kalah');
    await press(page, 'Flip');
    await page.reload();
    await see(page, '.player.far', 'You');
    await page.goto(`${site.url}?game=kalah`);
    await see(page, '.player.near', 'You');
  });
});
