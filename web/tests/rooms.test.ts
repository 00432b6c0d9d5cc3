import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  askForCode,
  enterCode,
  finish,
  glance,
  invite,
  join,
  NAME,
  openMenuItem,
  playOne,
  resign,
  seatTwo,
  stateAfter,
} from './friends';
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
} from './visits';

browserSuite('rooms', (site) => {
  test('Hawalis is played to its end, exported, kept and played again', async () => {
    const { south, north, link } = await seatTwo(site, '', 'Hawalis', ['Columns', '3']);
    const watcher = await site.visit(link);
    await see(watcher, '.player.far', NAME);
    await see(watcher, '.prompt', 'You are watching');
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
    await see(south, '.room-list', 'Your turn');
    await south.goto(`${site.url}#/games`);
    await see(south, '.saved-game', NAME);

    await north.goto(`${site.url}#/games`);
    await north.locator('.saved-game a').click();
    await see(north, '.player.near', 'North');
    const result = await north.locator('.outcome h2').innerText();
    await press(north, 'Undo');
    await see(north, '.toast', 'This is a copy');
    await north.goBack();
    await see(north, '.outcome h2', result);
    assert.deepEqual(await movesListed(north), game.played);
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
    const code = await askForCode(south);
    const phone = await site.visit();
    await enterCode(phone, 'wrong');
    await see(phone, '[role=alert]', 'That code is wrong');
    await phone.getByRole('textbox').fill(code);
    await press(phone, 'Take the seat');
    await see(south, '.toast', 'Your seat has moved');
    assert.equal(await playableHoles(south).count(), 0);
    await resign(phone);
    await see(north, '.outcome', 'You win');
  });

  test('the opponent’s code is refused, and still works for its owner', async () => {
    const { south, north, link } = await seatTwo(site, '', 'Kalah');
    const code = await askForCode(north);
    await south.goto(site.url);
    await enterCode(south, code);
    await see(south, '[role=alert]', 'your opponent’s seat');
    await south.goto(link);
    await see(south, '.player.near', 'Your turn');
    const phone = await site.visit();
    await enterCode(phone, code);
    await see(phone, '.player.near', NAME);
  });

  test('a code does not cross into a rematch', async () => {
    const { south, north, link } = await seatTwo(site, '', 'Kalah');
    await resign(south);
    await press(south, 'Rematch');
    const code = await askForCode(south);
    await press(north, 'Accept');
    await see(north, '.player.near', 'Your turn');
    const phone = await site.visit();
    await enterCode(phone, code);
    await see(phone, '[role=alert]', 'That code is wrong');
    await playOne([south, north], 0);
    assert.equal(await stateAfter(south, 1), 'move');
    await south.goto(link);
    await see(south, 'button', 'Go to the rematch');
    await press(south, 'More');
    await see(south, 'dialog', 'Export');
    assert.equal(await south.getByText('Continue on another device').count(), 0);
  });

  test('the first screen lists games in sight, with whose turn it is and how they ended', async () => {
    const { south, north, link } = await seatTwo(site, '', 'Kalah');
    await north.setViewportSize({ width: 375, height: 553 });
    await north.goto(site.url);
    await see(north, '.room-list', 'Their turn');
    const row = await north.locator('.room-list li').boundingBox();
    assert.ok(row && row.y + row.height < 553);
    await hole(south, '1').click();
    await see(north, '.room-list', 'Your turn'); // by the list's own poll

    await north.goto(`${site.url}#/rules`);
    await resign(south);
    await see(south, '.outcome', 'North wins');
    await north.goto(site.url);
    await see(north, '.room-list', 'You win');
    await north.reload();
    await north.locator('.room-list a').click();
    await see(north, '.outcome', 'You win');
    assert.equal(north.url(), link);
    await north.goBack();
    await see(north, '.lobby', 'Play a friend');
    assert.equal(await north.locator('.room-list li').count(), 0);

    await north.goto(`${site.url}#/games`);
    await north.locator('.saved-game a').click();
    await see(north, '.outcome', 'You win');
    await see(north, '.player.near', NAME);
  });

  test('a long list is folded, and a game that calls for the player comes out', async () => {
    const page = await site.visit();
    const links = [];
    for (let count = 0; count < 3; count++) {
      links.push(await invite(page));
      await page.goto(`${site.url}#/`);
    }
    await see(page, '.room-list summary', '(1)');
    assert.equal(await page.locator('.room-list li:visible').count(), 2);
    for (const link of links)
      await page.request.post(`${link.replace('#/room', 'api/rooms')}/join`);
    await glance(page);
    await page.locator('.room-list summary').waitFor({ state: 'hidden' });
    assert.equal(await page.locator('.room-list li:visible', { hasText: 'Your turn' }).count(), 3);
  });

  test('a seat that has moved leaves the list', async () => {
    const { south } = await seatTwo(site, '');
    const code = await askForCode(south);
    await south.goto(site.url);
    await see(south, '.room-list', 'Your turn');
    const phone = await site.visit();
    await enterCode(phone, code);
    await see(phone, '.player.near', 'Your turn');
    await glance(south);
    await south.locator('.room-list li').waitFor({ state: 'detached' });
  });

  test('an invitation shows its rules, opens with a full stop after it, and is cancelled', async () => {
    const host = await site.visit();
    const link = await invite(host, 'Kalah', ['Pits a side', '4']);
    const guest = await site.visit(`${link}).`);
    await see(guest, '.terms', /The rules of Kalah.*Pits a side: 4.*You play North/);
    assert.equal(guest.url(), link);
    await press(host, 'Cancel the invitation');
    await host.locator('dialog .danger').click();
    await see(guest, '.prompt', 'the invitation cancelled');
    await see(host, '.lobby', 'Play a friend');
    assert.equal(await host.evaluate(() => Object.keys(localStorage).join()), '');
  });

  test('a room starts from a given position', async () => {
    const page = await site.visit();
    const data = { game: 'kalah', position: '1,2,3,0/3,2,1,0 s' };
    const made = await page.request.post(`${site.url}api/rooms`, { data });
    await page.goto(`${site.url}#/room/${((await made.json()) as { id: string }).id}`);
    await see(page, '.terms', 'It starts from a set position');
    assert.equal(await counts(page), '1,2,3,0,3,2,1,0');
  });

  test('players see whether the other is there', async () => {
    const { south, north, link } = await seatTwo(site, '');
    await see(north, '.player.far', 'online');
    await see(south, '.player.far', 'online');
    await north.goto(site.url);
    await see(south, '.player.far', 'away');
    await north.goto(link);
    await see(south, '.player.far', 'online');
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
