import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { duru, INSECURE_HOST, SCRATCH, startServer } from './harness';
import { startStaticHost } from './static_host';
import {
  browserSuite,
  counts,
  downloaded,
  hole,
  movesListed,
  playableHoles,
  press,
  see,
  type Site,
} from './visits';

const NAME = '<i>ضيف</i>';

/** Makes a room from the first screen, and returns its link. `choices` are labels in the dialog. */
async function invite(
  page: Page,
  ...choices: (string | [group: string, label: string])[]
): Promise<string> {
  await press(page, 'Invite a friend');
  for (const choice of choices) {
    const [group, name] = typeof choice === 'string' ? ['Game', choice] : choice;
    await page
      .getByRole('group', { name: group })
      .getByRole('radio', { name, exact: true })
      .check();
  }
  await press(page, 'Make a link');
  return page.getByLabel('The game’s link').inputValue();
}

async function join(page: Page): Promise<void> {
  await page.getByLabel('Your name').fill(NAME);
  await press(page, 'Take the seat');
  await see(page, '.tools button:visible', 'Resign');
}

async function seatTwo(site: Site, url: string, ...choices: Parameters<typeof invite>[1][]) {
  const south = await site.visit(url);
  const link = await invite(south, ...choices);
  const north = await site.visit(link);
  await join(north);
  await see(south, '.player.far', NAME);
  return { south, north, link };
}

/** Waits until the page is at rest after exactly `plies` moves, and says what it offers. */
async function stateAfter(page: Page, plies: number): Promise<string> {
  const handle = await page.waitForFunction((wanted) => {
    const count = (selector: string) => document.querySelectorAll(selector).length;
    if (!count('[data-activity=waiting]') || count('.move-rows .move') !== wanted) return false;
    if (count('.outcome h2')) return 'over';
    return count('.player.near.active') ? 'move' : count('.player.far.active') > 0 && 'wait';
  }, plies);
  return String(await handle.jsonValue());
}

/** Whoever has the turn makes a move. False if the game is over. */
async function playOne(pages: Page[], plies: number): Promise<boolean> {
  const states = await Promise.all(pages.map((page) => stateAfter(page, plies)));
  const mover = pages[states.indexOf('move')];
  if (!mover) return false;
  const name = await playableHoles(mover).first().getAttribute('data-hole');
  await mover.keyboard.press(String(name));
  return true;
}

async function finish(pages: Page[], plies: number): Promise<void> {
  let ply = plies;
  while (await playOne(pages, ply)) ply++;
  const [first, second] = await Promise.all(pages.map(movesListed));
  assert.deepEqual(first, second);
  const [board, other] = await Promise.all(pages.map(counts));
  assert.equal(board, other);
}

async function openMenuItem(page: Page, name: string): Promise<void> {
  await press(page, 'More');
  await page.locator('dialog').getByRole('button', { name }).click();
}

browserSuite('rooms', (site) => {
  test('Hawalis is played to its end, exported, kept and played again', async () => {
    const { south, north, link } = await seatTwo(site, '', 'Hawalis', ['Columns', '3']);
    const watcher = await site.visit(link);
    await see(watcher, '.player.far', NAME);
    assert.equal(await playableHoles(watcher).count(), 0);
    await finish([south, north], 0);
    await watcher.locator('.outcome h2').waitFor();

    const record = await downloaded(north, () => openMenuItem(north, 'Export'));
    const game = JSON.parse(duru(['replay', '-', '--json'], record)) as {
      played: string[];
      result: unknown;
      tags: { North: string };
    };
    assert.deepEqual(game.played, await movesListed(watcher));
    assert.ok(game.result);
    assert.equal(game.tags.North, NAME);

    await press(south, 'Rematch');
    await press(north, 'Accept');
    await see(north, '.player.near', 'Your turn');
    await playOne([south, north], 0);
    assert.equal(await stateAfter(south, 1), 'move');
    await see(watcher, 'button', 'Go to the rematch');
    await press(watcher, 'Review');
    await watcher.waitForURL(/#\/review\?game=hawalis:columns=3&moves=/);
    await watcher.close();
    await south.goto(site.url);
    await see(south, '.lobby .saved-game', 'Your turn');
    await south.goto(`${site.url}#/games`);
    await see(south, '.saved-game', NAME);
  });

  test('Kalawacki is played to its end, with one player offline midway', async () => {
    const { south, north } = await seatTwo(site, '', 'Kalawacki');
    await north.context().setOffline(true);
    await see(north, '.prompt', 'Connection lost');
    await hole(south, '1').click(); // into the kalaha, for another move
    await stateAfter(south, 1);
    await hole(south, '2').click();
    await stateAfter(south, 2);
    await north.context().setOffline(false);
    await finish([south, north], 2);
    assert.match((await movesListed(north))[1] ?? '', /^2:[1-6]$/);
    assert.equal(await north.locator('[data-prompt=lost]').count(), 0);
  });

  test('Kalah is played to its end, through a restart of the server', async () => {
    const data = ['--data', `${SCRATCH}/restarted.sqlite`];
    let server = await startServer(...data);
    try {
      const { south, north } = await seatTwo(site, server.url, 'Kalah', ['Pits a side', '4']);
      await playOne([south, north], 0);
      await Promise.all([stateAfter(south, 1), stateAfter(north, 1)]);
      assert.equal(await server.stop(), 0);
      await playOne([south, north], 1); // with nobody to hear it
      await see(north, '.prompt', 'Connection lost');
      server = await startServer(...data, '--port', new URL(server.url).port);
      await finish([south, north], 2);
    } finally {
      await server.stop();
    }
  });

  test('a takeback, a draw and a move that crosses with an offer', async () => {
    const { south, north } = await seatTwo(site, '', 'Kalah');
    await hole(south, '1').click();
    await stateAfter(south, 1);
    await press(south, 'Take back');
    await press(north, 'Accept');
    assert.equal(await stateAfter(south, 0), 'move');

    await south.route(
      '**/moves',
      async (route) => {
        await press(north, 'Draw');
        await see(north, '.prompt', 'You have offered a draw');
        await route.continue();
      },
      { times: 1 },
    );
    await hole(south, '2').click();
    assert.equal(await stateAfter(north, 1), 'move');

    await press(north, 'Draw');
    await press(south, 'Decline');
    await see(north, '.toast', 'The draw was declined');
    await press(south, 'Draw');
    await press(north, 'Accept');
    await see(south, '.outcome', 'The players agreed to a draw');
  });

  test('a code moves a seat, from which the game is resigned', async () => {
    const { south, north } = await seatTwo(site, '');
    await openMenuItem(south, 'Continue on another device');
    const code = await south.locator('.seat-code').innerText();
    const phone = await site.visit();
    await press(phone, 'Enter a code');
    await phone.getByRole('textbox').fill('wrong');
    await press(phone, 'Take the seat');
    await see(phone, '[role=alert]', 'That code is wrong');
    await phone.getByRole('textbox').fill(code);
    await press(phone, 'Take the seat');
    await see(south, '.toast', 'Your seat has moved');
    assert.equal(await playableHoles(south).count(), 0);
    await press(phone, 'Resign');
    await phone.locator('dialog .danger').click();
    await see(north, '.outcome', 'You win');
  });

  test('moves that arrive in mid-sowing, or while looking back, are all played out', async () => {
    const page = await site.visit('', {
      reducedMotion: 'no-preference',
      settings: { speed: 'fast' },
    });
    const made = await page.request.post(`${site.url}api/rooms`, { data: { game: 'kalah' } });
    const { id, token } = (await made.json()) as { id: string; token: string };
    const play = (revision: number, move: string) =>
      page.request.post(`${site.url}api/rooms/${id}/moves`, {
        data: { revision, move },
        headers: { Authorization: `Bearer ${token}` },
      });
    await page.goto(`${site.url}#/room/${id}`);
    await join(page);
    await play(1, '3');
    await play(2, '6');
    assert.equal(await stateAfter(page, 2), 'move');
    await hole(page, '6', 'north').click();
    await stateAfter(page, 3);
    await page.keyboard.press('Home');
    await page.locator('.move[aria-current]').waitFor({ state: 'detached' });
    await play(4, '1');
    await see(page, '.player.near', 'Your turn');
    const shown = JSON.parse(duru(['show', 'kalah', '3', '6', '6', '1', '--json'])) as {
      position: string;
    };
    assert.equal(await counts(page), shown.position.replace('/', ',').split(' ')[0]);
  });

  test('the tab’s title says whose turn it is from the start', async () => {
    const page = await site.visit();
    await invite(page);
    await page.reload();
    await page.locator('.room').waitFor();
    assert.equal(await page.title(), '● Hawalis · duru');
  });

  test('the list of moves does not give the die away', async () => {
    const page = await site.visit('', { settings: { speed: 'slow' } });
    await invite(page, 'Kalawacki');
    await hole(page, '2').click();
    await page.locator('.hand').waitFor();
    assert.deepEqual(await movesListed(page), ['2']);
    await press(page, 'Skip');
    await see(page, '.move-rows .move', /^2:[1-6]$/);
  });

  test('the page says how far a link reaches', async () => {
    const local = await site.visit();
    await invite(local);
    await see(local, '.prompt .warning', 'on this computer only');
    const named = await site.visit(site.url.replace('127.0.0.1', INSECURE_HOST));
    assert.ok((await invite(named)).startsWith(`http://${INSECURE_HOST}:`));
    assert.equal(await named.locator('.prompt .warning').count(), 0);

    const server = await startServer('--public-url', 'https://example.org/duru');
    try {
      const page = await site.visit(server.url);
      assert.match(await invite(page), /^https:\/\/example\.org\/duru\/#\/room\/\w{26}$/);
      assert.equal(await page.locator('.prompt .warning').count(), 0);
    } finally {
      await server.stop();
    }
  });

  test('a static host offers no rooms, and a bad link says so', async () => {
    const host = await startStaticHost();
    const page = await site.visit(`${host.url}#/room/x`);
    await see(page, '[role=alert]', 'no server for games by link');
    const asked = page.waitForResponse('**/host.json');
    await page.locator('main a').click();
    await (await asked).finished();
    await page.locator('.game-card').first().hover();
    assert.equal(await page.locator('.lobby').textContent(), '');
    await host.stop();
    await see(await site.visit('#/room/x'), '[role=alert]', 'There is no such game');
  });
});
