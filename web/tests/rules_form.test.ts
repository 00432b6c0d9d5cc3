// Choosing the rules of a new game or room.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { KINDS, type Line } from '../src/core/types';
import { join, openMenuItem, playOne } from './friends';
import { duru } from './harness';
import { EVERY_FACE } from './scenes';
import { awaitTurn, browserSuite, counts, downloaded, openSingleRules, press, see } from './visits';

const NAMES = { hawalis: 'Hawalis', kalah: 'Kalah', kalawacki: 'Kalawacki' };
const specBox = (page: Page) => page.getByLabel('The rules as text');

async function startedGame(page: Page): Promise<Line> {
  await awaitTurn(page);
  const key = `duru.game.${page.url().split('/').at(-1) ?? ''}`;
  return JSON.parse(await page.evaluate((name) => localStorage.getItem(name) ?? '', key)) as Line;
}

function assertIsShipped(start: string | null): void {
  assert.ok(start && readFileSync('../data/kalah.starts', 'utf8').split('\n').includes(start));
}

browserSuite('choosing the rules', (site) => {
  test('the form has every preset, range and choice that the program lists', async () => {
    const page = await site.visit();
    for (const kind of KINDS) {
      const { settings, presets } = JSON.parse(duru(['games', kind, '--json'])) as {
        settings: { name: string; least?: number; most?: number; choices?: string[] }[];
        presets: { game: string }[];
      };
      await press(page, `Options for ${NAMES[kind]}`);
      await openSingleRules(page);
      const offered = [];
      for (const preset of await page.locator('.presets input').all()) {
        await preset.check();
        offered.push(await specBox(page).inputValue());
      }
      assert.deepEqual(offered, [...new Set([kind, ...presets.map(({ game }) => game)])]);
      const ranges = settings.flatMap(({ least, most }) => (most ? `${least ?? 0}-${most}` : []));
      // Found and read in one step, since the last preset may still redraw them.
      const rows = await page.evaluate(
        (all) => Array.from(document.querySelectorAll<HTMLElement>(all), (row) => row.innerText),
        'details .choice:not(:has(.card)) > div',
      );
      assert.deepEqual(
        rows.map((row) => row.replace(/\s.*\s|\s/s, '-')),
        ranges,
      );
      const switches = settings.filter(({ choices }) => choices?.length === 2);
      assert.equal(await page.locator('details [role=switch]').count(), switches.length);
      await press(page, 'Close');
    }
  });

  test('a preset sets the single rules, which can then be changed, and a new game keeps them', async () => {
    const page = await site.visit();
    await press(page, 'Options for Hawalis');
    await page.getByLabel('Kiarabu').check();
    await see(page, '.about-rules', 'Columns: 8; Capture even behind an empty hole; Sow clockwise');
    await openSingleRules(page);
    await page.getByLabel('Sow clockwise').uncheck();
    await page.locator('.presets:not(:has(:checked))').waitFor();
    await press(page, 'Start');
    assert.equal((await startedGame(page)).game, 'hawalis:columns=8,capture=column');
    await openMenuItem(page, 'New game');
    await see(page, '.about-rules', /^Columns: 8; Capture even behind an empty hole$/);
  });

  test('any face of any character takes any effect, also with a shuffled layout', async () => {
    const page = await site.visit();
    await press(page, 'Options for Kalawacki');
    await page.getByLabel('Shuffle the characters').check();
    await openSingleRules(page);
    await page.getByLabel('The soldier on a 2').selectOption('Nothing');
    await page.getByRole('radio', { name: 'hooligan' }).check();
    await page.getByLabel('The hooligan on a 6').selectOption('Makes a crater opposite');
    await press(page, 'Start');
    const { game } = await startedGame(page);
    assert.match(game, /^kalawacki:(layout=[SCDHUO]{12},)?S2=nothing,O6=vaporise$/);
  });

  test('a conflict or a bad setting shows the library’s error, and starts nothing', async () => {
    const page = await site.visit();
    await press(page, 'Options for Kalah');
    await page.getByLabel('Avalanche').check();
    await see(page, '.about-rules', 'Sow on');
    await openSingleRules(page);
    await page.getByLabel('Capture even with nothing opposite').check();
    await see(page, 'dialog [role=alert]', 'capture=empty conflicts with sowing=avalanche');
    await press(page, 'Start');
    await specBox(page).fill('kalah:pits=13');
    await see(page, 'dialog [role=alert]', /pits.*1.*12/);
    await specBox(page).fill('kiarabu');
    await see(page, 'dialog [role=alert]', 'These are rules for Hawalis');
    await specBox(page).fill('Kalah(5, 3)');
    await see(page, '.about-rules', 'Pits a side: 5; Seeds a pit: 3');
    await press(page, 'Start');
    assert.equal((await startedGame(page)).game, 'kalah:pits=5,seeds=3');
  });

  test('all 36 faces changed pass through a room, a link and a record', async () => {
    const host = await site.visit();
    await press(host, 'Invite a friend');
    await host.getByRole('radio', { name: 'Kalawacki' }).check();
    await openSingleRules(host);
    const spec = EVERY_FACE.replace(/=[\w-]+/g, '=others-ten-on').replace(
      'O3=others-ten-on',
      'O3=others-leave',
    );
    assert.ok(spec.length > 600);
    await specBox(host).fill(spec);
    await press(host, 'Make a link');
    const guest = await site.visit(await host.getByLabel('The game’s link').inputValue());
    await see(guest, '.terms', '36 throws of the die changed');
    assert.equal(await guest.locator('.terms a').getAttribute('href'), `#/rules/${spec}`);
    await join(guest);
    assert.ok(await playOne([host, guest], 0));

    const page = await site.visit(`?game=${spec}&moves=1,3:6&as=both`);
    assert.equal((await startedGame(page)).game, spec);
    const board = await counts(page);
    const record = await downloaded(page, () => openMenuItem(page, 'Export'));
    assert.equal((JSON.parse(duru(['replay', '-', '--json'], record)) as Line).game, spec);
    await guest.goto(`${site.url}#/games`);
    const file = { name: 'house.pgn', mimeType: 'text/plain', buffer: Buffer.from(record) };
    await guest.locator('[type=file]').setInputFiles(file);
    await guest
      .getByRole('link', { name: /36 house rules.*South/ })
      .first()
      .click();
    assert.equal((await startedGame(guest)).game, spec);
    assert.equal(await counts(guest), board);
  });

  test('a fair start is one of those shipped: from the form, in a room and by link', async () => {
    const page = await site.visit();
    await press(page, 'Options for Kalah');
    await page.getByLabel('Fair start').check();
    await page.getByLabel('Six seeds').check();
    await see(page, 'dialog', 'only for Kalah with the usual rules');
    await page.getByLabel('Usual').check();
    await press(page, 'Start');
    assertIsShipped((await startedGame(page)).start);

    await page.goto(`${site.url}?game=mancala&start=fair`);
    assertIsShipped((await startedGame(page)).start);
    await page.goto(`${site.url}?game=kalah:seeds=5&start=fair`);
    await see(page, '[role=alert]', 'only for Kalah with the usual rules');

    await page.goto(site.url);
    await press(page, 'Invite a friend');
    await page.getByRole('radio', { name: 'Kalah', exact: true }).check();
    await page.getByLabel('Fair start').check();
    await press(page, 'Make a link');
    const guest = await site.visit(await page.getByLabel('The game’s link').inputValue());
    await see(guest, '.terms', 'A fair start: a proved draw');
  });
});
