// What is in players' browsers must stay good. A sample has what a released page stored, which is
// never to be written again: a new version of a format adds a sample.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { SCRATCH, startServer } from './harness';
import { awaitTurn, browserSuite, downloaded, hole, movesListed, press, see } from './visits';

type Stored = Record<string, string>;

const V1 = JSON.parse(readFileSync('../tests/formats/browser/v1.json', 'utf8')) as Stored;
/** The room of tests/formats/rooms/v1.sqlite, in which the sample has South's seat. */
const ROOM = 'ewdrc48yzk2ct0ppxe9fz47v01';
const KALAH_GAME = 'my2xglepwhkply';

function storedIn(page: Page): Promise<Stored> {
  return page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));
}

/** Makes the page write the settings and the player's name, twice each. */
async function changeSettingsAndName(page: Page): Promise<void> {
  await press(page, 'Settings');
  await page.getByLabel('Slow').check();
  await page.getByLabel('Light').check();
  await press(page, 'Close');
  await press(page, 'Invite a friend');
  await page.getByLabel('Your name').pressSequentially('Al');
  await press(page, 'Close');
}

browserSuite('what the browser stores', (site) => {
  test('version 1 of games, settings and progress opens', async () => {
    const page = await site.visit(`#/play/${KALAH_GAME}`, { stored: V1 });
    await awaitTurn(page, 3);
    await see(page, '.player.far', 'level 3');
    await press(page, 'Redo');
    await awaitTurn(page, 4);
    assert.deepEqual((await movesListed(page)).slice(0, 4), ['1', '3', '2', '2']);

    await press(page, 'Settings');
    assert.equal(await page.getByLabel('Dark').isChecked(), true);
    assert.equal(await page.getByLabel('Preview moves').isChecked(), false);

    await page.goto(`${site.url}#/games`);
    await see(page, '.saved-game', /Kalawacki.*North wins.*سالم/);
    const exported = await downloaded(page, () => press(page, 'Export all'));
    assert.match(exported, /\[Club "Mutrah"\].*2:5 \{a quiet die\} 3:1 0-1/s);

    await page.goto(`${site.url}#/learn`);
    await see(page, '.lessons a:has([data-done])', 'Sowing');
  });

  test('version 1 of a seat and a name opens', async () => {
    const data = join(SCRATCH, 'v1.sqlite');
    copyFileSync('../tests/formats/rooms/v1.sqlite', data);
    const server = await startServer('--data', data, '--expire-days', '36500');
    try {
      const page = await site.visit(server.url, { stored: V1 });
      await press(page, 'Invite a friend');
      assert.equal(await page.getByLabel('Your name').inputValue(), 'سالم');
      await press(page, 'Close');
      await page.locator(`.room-list [href$="${ROOM}"]`).click();
      await press(page, 'Accept');
      await see(page, '.outcome', 'The players agreed to a draw');
    } finally {
      await server.stop();
    }
  });

  test('what a later version stored is left as it is', async () => {
    const later = (text: string) => text.replace(/(?<="version":|duru-progress )1/, '2');
    const stored = Object.fromEntries(Object.entries(V1).map(([key, text]) => [key, later(text)]));
    const page = await site.visit('', { stored });
    await changeSettingsAndName(page);
    await page.locator('[data-theme=light]').waitFor();
    await page.goto(`${site.url}#/games`);
    await see(page, '.note', '2 saved games cannot be read');
    assert.deepEqual(await storedIn(page), stored);
  });

  test('a game that a later version saves in another tab is not written over', async () => {
    const key = `duru.game.${KALAH_GAME}`;
    const page = await site.visit(`#/play/${KALAH_GAME}`, { stored: V1 });
    await awaitTurn(page, 3);
    await page.evaluate((name) => localStorage.setItem(name, '{"version":2}'), key);
    await hole(page, '2').click();
    await see(page, '.toast', 'Export what you want to keep');
    await awaitTurn(page, 4);
    assert.equal((await storedIn(page))[key], '{"version":2}');
  });

  test('a game with an impossible move does not stop the others being exported', async () => {
    const key = `duru.game.${KALAH_GAME}`;
    const stored = { ...V1, [key]: V1[key]?.replace('["1","3"', '["9","3"') ?? '' };
    const page = await site.visit('#/games', { stored });
    assert.match(await downloaded(page, () => press(page, 'Export all')), /Mutrah/);
    await see(page, '.toast', '1 game could not be read');
  });

  test('what is damaged is set aside before anything takes its place', async () => {
    const stored = { 'duru.settings': '{"theme":"da', 'duru.player': '{"version":1,"name":7}' };
    const page = await site.visit('', { stored });
    await changeSettingsAndName(page);
    assert.deepEqual(await storedIn(page), {
      'duru.damaged-settings.1': stored['duru.settings'],
      'duru.damaged-player.1': stored['duru.player'],
      'duru.settings': '{"speed":"slow","version":1,"theme":"light"}',
      'duru.player': '{"name":"Al","version":1}',
    });
  });
});
