import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, test } from 'node:test';
import {
  askForCode,
  enterCode,
  finish,
  invite,
  join,
  NAME,
  openMenuItem,
  playOne,
  resign,
  seatTwo,
  stateAfter,
} from './friends';
import { SCRATCH, startServer } from './harness';
import { BadNetwork, startNginx } from './proxies';
import { browserSuite, hole, movesListed, playableHoles, press, see } from './visits';

const API = /^\/(api\/|host\.json)/;

browserSuite('rooms on a bad network', (site) => {
  let network: BadNetwork;
  beforeEach(() => (network = new BadNetwork(site.url)).start());
  afterEach(() => network.stop());

  test('a room whose answer is lost is made once', async () => {
    const page = await site.visit(network.url);
    const roomCount = async () =>
      ((await (await page.request.get(`${site.url}api/health`)).json()) as { rooms: number }).rooms;
    const before = await roomCount();
    await press(page, 'Invite a friend');
    await network.lose('answers', /rooms$/, () => press(page, 'Make a link'));
    await see(page, 'dialog', 'Reconnecting');
    network.mend();
    await see(page, '.prompt', 'Send this link');
    assert.equal(await roomCount(), before + 1);
  });

  for (const reloads of [false, true]) {
    const when = reloads ? 'after a reload' : 'by itself';

    test(`a join whose answer is lost gets its seat ${when}, and nobody else does`, async () => {
      const south = await site.visit(network.url);
      const link = await invite(south, 'Kalah');
      const north = await site.visit(link);
      await network.lose('answers', /join$/, () => press(north, 'Take the seat'));
      await see(north, '.prompt', 'Taking the seat');
      await see(await site.visit(link), '.prompt', 'You are watching');
      if (reloads) await north.reload();
      network.mend();
      await hole(south, '1').click();
      await see(north, '.player.near', 'Your turn');
      await playOne([south, north], 1);
      await stateAfter(south, 2);
    });

    test(`a claim whose answer is lost gets its seat ${when}`, async () => {
      const { south, north } = await seatTwo(site, network.url, 'Kalah');
      const code = await askForCode(south);
      const phone = await site.visit(network.url);
      await network.lose('answers', /claim$/, () => enterCode(phone, code));
      await see(south, '.toast', 'Your seat has moved');
      if (reloads) await phone.reload();
      network.mend();
      if (reloads) await phone.locator('.room-list a').click();
      await hole(phone, '1').click();
      assert.equal(await stateAfter(north, 1), 'move');
    });
  }

  test('a resignation is not dropped behind a move, nor when its answer is lost', async () => {
    const { south, north } = await seatTwo(site, network.url, 'Kalah');
    await network.lose('answers', /(moves|resign)$/, () => hole(south, '1').click());
    await resign(south);
    await see(north, '.outcome', 'You win');
    network.mend();
    await see(south, '[data-activity=waiting]', 'North wins');
    assert.deepEqual(await movesListed(south), ['1']);
    assert.equal(await south.locator('.toast.warning').count(), 0);
  });

  test('an offer waits for a move in flight, and a lost resignation is sent again', async () => {
    const { south, north } = await seatTwo(site, network.url, 'Kalah');
    await network.lose('requests', /moves$/, () => hole(south, '1').click());
    await press(south, 'Draw');
    network.mend();
    await see(north, '.prompt', 'Your opponent offers a draw');
    assert.equal(await stateAfter(north, 1), 'move');
    await network.lose('requests', /resign$/, () => resign(north));
    await north.goto(`${network.url}#/rules`);
    network.mend();
    await see(south, '.outcome', 'You win');
  });

  test('the list and the game outlast an outage, and its warnings do not', async () => {
    const { south, north, link } = await seatTwo(site, network.url, 'Kalah');
    await playOne([south, north], 0);
    await stateAfter(north, 1);
    await north.goto(network.url);
    await network.lose('requests', API, () => north.reload());
    await see(north, '.room-list', /Your turn.*cannot be reached/);
    await south.reload();
    await see(south, '.prompt', 'Connection lost');
    assert.deepEqual(await movesListed(south), ['1']);
    await openMenuItem(south, 'Continue on another device');
    await see(south, '.toast.warning', 'cannot be reached');
    const watcher = await site.visit(link);
    await see(watcher, 'main', 'The game will open here');

    network.mend();
    await see(watcher, '.prompt', 'You are watching');
    await south.locator('.toast.warning').waitFor({ state: 'detached' });
    await see(north, '.lobby', 'Play a friend');
    await north.locator('.room-list a').click();
    await playOne([south, north], 1);
    await stateAfter(south, 2);
  });

  test('version 1 of a kept room and of an unanswered request opens', async () => {
    const sample = readFileSync('../tests/formats/browser/rooms-v1.json', 'utf8');
    const page = await site.visit(`${network.url}#/rules`, {
      stored: JSON.parse(sample) as Record<string, string>,
    });
    const resent = page.waitForRequest('**/claim');
    await network.lose('requests', API, () => page.goto(`${network.url}#/`));
    assert.equal((await resent).headers()['idempotency-key'], '5eed'.repeat(12));
    await page.locator('.room-list a').click();
    await see(page, '.player.near', 'سالم');
    assert.deepEqual(await movesListed(page), ['1']);
  });

  test('a room that the server has damaged says so', async () => {
    const data = `${SCRATCH}/damaged.sqlite`;
    const server = await startServer('--data', data);
    try {
      const { south } = await seatTwo(site, server.url);
      execFileSync('sqlite3', [
        '-cmd',
        '.timeout 30000',
        data,
        'DELETE FROM changes WHERE revision = 1',
      ]);
      await playableHoles(south).first().click();
      await see(south, '.prompt', 'The server cannot read this game');
    } finally {
      await server.stop();
    }
  });

  test('a game is played through nginx with TLS, as docs/serving.md sets it up', async () => {
    const server = await startServer('--behind-proxy');
    const nginx = await startNginx(server.url);
    try {
      const south = await site.visit(nginx.url, { ignoreHTTPSErrors: true });
      const cookie = (name: string) => ({ name, value: 'x'.repeat(4000), url: nginx.url });
      await south.context().addCookies(['a', 'b'].map(cookie)); // too many for duru
      const link = await invite(south, 'Kalah', ['Pits a side', '3']);
      assert.ok(link.startsWith(`${nginx.url}#/room/`));
      const firstEvent = (address: string) =>
        new Promise(
          (resolve) =>
            (new EventSource(address).onmessage = ({ lastEventId }) => resolve(lastEventId)),
        );
      assert.equal(
        await south.evaluate(firstEvent, `${link.replace('#/room', 'api/rooms')}/events`),
        '0',
      );
      const north = await site.visit(link, { ignoreHTTPSErrors: true });
      await join(north);
      await see(south, '.player.far', NAME);
      await finish([south, north], 0);
    } finally {
      await nginx.stop();
      await server.stop();
    }
  });
});
