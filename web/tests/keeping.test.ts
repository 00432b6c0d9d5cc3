import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { duru, INSECURE_HOST, SCREENS } from './harness';
import { startStaticHost } from './static_host';
import {
  awaitDownload,
  awaitTurn,
  browserSuite,
  counts,
  downloaded,
  hole,
  movesListed,
  playableHoles,
  press,
  see,
} from './visits';

const MARKUP = '<img src=x onerror=alert(1)>';
const RECORDS = `[Game "kalawacki"]
[South "${MARKUP}"]
[North "ضيف"]
[Club "Mutrah"]

1. 1 2:5 {<b>bold</b>} 3:1 *

[Game "hawalis"]
a z
`;

function importFile(page: Page, buffer: Buffer): Promise<void> {
  return page.locator('[type=file]').setInputFiles({ name: 'club.pgn', mimeType: '', buffer });
}

async function exchangeMoves(page: Page): Promise<void> {
  await awaitTurn(page);
  const plies = (await movesListed(page)).length;
  await playableHoles(page).first().click();
  await awaitTurn(page, plies + 2);
}

browserSuite('keeping and sharing games', (site) => {
  test('a game survives a reload, even in mid-sowing, and is listed', async () => {
    const page = await site.visit('?game=hawalis&moves=a,K&as=both', {
      reducedMotion: 'no-preference',
    });
    await see(page, '.words', 'North plays K');
    await hole(page, 'b').click();
    await page.locator('.hand').waitFor();
    await page.reload();
    await awaitTurn(page, 3);
    const { position } = JSON.parse(duru(['show', 'hawalis', 'a', 'K', 'b', '--json'])) as {
      position: string;
    };
    assert.equal(await counts(page), position.slice(0, -2).replace('/', ','));
    await page.goto(`${site.url}#/games`);
    await see(page, '.saved-game', /Hawalis.*In progress.*3 moves/);
    assert.equal(await page.locator('.saved-game').count(), 1);
  });

  test('import keeps the good games, names the bad one, and leaves text as text', async () => {
    const page = await site.visit('#/games');
    await importFile(page, Buffer.from(`\uFEFF${RECORDS.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await see(page, '.note', /1 game imported.*1 game could not be read.*line 9/);
    const exported = await downloaded(page, () => press(page, 'Export all'));
    for (const kept of [MARKUP, 'ضيف', '[Club "Mutrah"]', '2:5 {<b>bold</b>}']) {
      assert.ok(exported.includes(kept), kept);
    }
    await page.getByText(MARKUP).click();
    await see(page, '.comment', '<b>bold</b>');
    await see(page, '.player.near', MARKUP);
    assert.deepEqual(await movesListed(page), ['1', '2:5', '3:1']);
    assert.equal(await page.locator('main img, .comment b').count(), 0);
  });

  test('export, delete and import keep the opponent and the day, and make no duplicate', async () => {
    const page = await site.visit('?game=hawalis&level=1');
    await exchangeMoves(page);
    await page.goto(`${site.url}#/games`);
    const exported = await downloaded(page, () => press(page, 'Export all'));
    await importFile(page, Buffer.from(exported));
    await see(page, '.note', '1 game already here');
    const players = await page.locator('.who').innerText();
    await press(page, 'Delete');
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await page.locator('.empty').waitFor();

    const older = Buffer.from(exported.replace(/Date "[^"]*/, 'Date "2021.03.04'));
    await importFile(page, older);
    await see(page, '.when', /4.*2021/);
    assert.equal(await page.locator('.who').innerText(), players);
    await page.locator('.saved-game a').click();
    await exchangeMoves(page);
    await page.goBack();
    await importFile(page, older);
    await see(page, '.note', '1 game already here');
    assert.equal(await page.locator('.saved-game').count(), 1);
  });

  test('an import counts only the games that fit, and leaves room to play', async () => {
    const page = await site.visit('#/games');
    await page.evaluate(() => localStorage.setItem('ballast', 'x'.repeat(4_800_000)));
    await importFile(page, Buffer.from('[Game "kalah"] 3 *\n'.repeat(2000)));
    await see(page, '.note', 'no room');
    const kept = await page.evaluate(() => {
      localStorage.setItem('room', 'x'.repeat(100_000));
      return Object.keys(localStorage).filter((key) => key.startsWith('duru.game.')).length;
    });
    const words = (await page.locator('.note').innerText()).replaceAll(',', '');
    assert.match(words, new RegExp(`${kept} games imported[^]*last ${2000 - kept} games`));
  });

  test('the board is saved as the diagram that the program draws', async () => {
    const page = await site.visit('?game=kalawacki&moves=1,2:2&as=both');
    await awaitTurn(page, 2);
    const saved = async (label: string) => {
      await press(page, 'More');
      return downloaded(page, () => press(page, label));
    };
    const show = ['show', 'kalawacki', '1', '2:2', '--svg', '-'];
    assert.equal(await saved('Save diagram'), duru(show));
    await press(page, 'Flip');
    const steps = await saved('Save last move, lap by lap');
    assert.equal(steps, duru([...show, '--steps', '--as', 'north']));
  });

  test('an import warns of skipped moves, and names no flag', async () => {
    const page = await site.visit('#/games');
    await importFile(page, Buffer.from('1. 3 *\nRematch: 3 5 2 *\n[Game "kalah"] 3-6 *'));
    await see(page, '.note', /1 game imported.*no Game tag.*line 2.*seems to hold moves/);
    assert.doesNotMatch(await page.locator('.note').innerText(), /--/);
  });

  test('a resignation in an imported game is not taken for the record’s result', async () => {
    const page = await site.visit('#/games');
    await importFile(page, Buffer.from('[Game "kalah"]\n1 *\n[Game "hawalis"]\na 1-0\n'));
    await page.getByRole('link', { name: 'Hawalis' }).click();
    await see(page, '.outcome', 'the result that was recorded');
    await page.goBack();
    await page.getByRole('link', { name: 'Kalah' }).click();
    await press(page, 'Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    assert.equal(await page.locator('.outcome p').innerText(), 'North resigned.');
  });

  test('a click outside closes a dialog, but a selection that ends there does not', async () => {
    const page = await site.visit('#/games', SCREENS.desktop);
    await press(page, 'Paste');
    await page.getByRole('textbox').fill(RECORDS);
    await page.getByRole('textbox').hover();
    await page.mouse.down();
    await page.mouse.move(5, 5);
    await page.mouse.up();
    assert.equal(await page.locator('dialog[open]').count(), 1);
    await page.mouse.click(5, 5);
    assert.equal(await page.locator('dialog[open]').count(), 0);
  });

  test('a record can be pasted and deleted, and a file that is none gets a message', async () => {
    const page = await site.visit('#/games');
    await importFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]));
    await see(page, '.note.warning', 'club.pgn');
    await press(page, 'Paste');
    await page.getByRole('textbox').fill('[game “Kalah”]\n٣، ٦ 1-0');
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await see(page, '.saved-game', /Kalah.*South wins.*2 moves/);
    await press(page, 'Delete');
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await page.locator('.empty').waitFor();
  });

  test('a copied link opens the same game, and a bad one gets a plain message', async () => {
    const page = await site.visit(
      '?game=kalah:capture=empty&position=1,2,3,0/3,2,1,0+n&moves=1&as=both',
      { permissions: ['clipboard-read', 'clipboard-write'] },
    );
    await awaitTurn(page, 1);
    const board = await counts(page);
    await press(page, 'More');
    await press(page, 'Copy link');
    await see(page, '.toast', 'Copied');
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await awaitTurn(page, 1);
    assert.equal(await counts(page), board);

    for (const [link, message] of [
      ['?game=chess', /name or settings are not right/],
      ['?game=kalah&position=1,2', /position is not right/],
      ['?game=hawalis&moves=a,z', /cannot be played.*move 2/],
      ['?game=kalah&level=99', /“level”/],
      ['#/play/lost', /not kept on this device/],
    ] as const) {
      await page.goto(site.url + link);
      await see(page, '[role=alert]', message);
    }
  });

  test('from a sub-path of a static host, and then offline', async () => {
    const host = await startStaticHost();
    const page = await site.visit(`${host.url}?game=kalah`, { serviceWorkers: 'allow' });
    await exchangeMoves(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const name of ['kalah.net', 'hawalis.net']) await awaitDownload(page, name);
    await host.stop();
    await page.context().setOffline(true);

    await page.reload();
    await awaitTurn(page, 2);
    await press(page, 'Hint');
    await page.locator('.cell.hint').waitFor();
    assert.equal(await page.locator('.toast').count(), 0);
    await page.goto(`${host.url}?game=hawalis`);
    await exchangeMoves(page);
    await page.goto(`${host.url}#/rules/kalah`);
    await page.locator('.rules').waitFor();
    const manifest = await page.evaluate(async () => (await fetch('manifest.webmanifest')).text());
    assert.match(manifest, /"display": "standalone"/);
  });

  test('the first screen fetches no net and no other view, and one that fails says so', async () => {
    const page = await site.visit();
    await page.locator('.game-card').first().waitFor();
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.match(fetched.join(), /main-/);
    assert.doesNotMatch(fetched.join(), /\.net|\.book|analysis-|room-/);
    await page.route('**/analysis-*', (route) => route.abort());
    await page.getByRole('link', { name: 'Analysis' }).click();
    await see(page, '[role=alert]', 'could not be downloaded');
  });

  test('over plain HTTP, with no offline mode and no clipboard, the page still plays', async () => {
    const page = await site.visit(`${site.url.replace('127.0.0.1', INSECURE_HOST)}?game=hawalis`);
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await exchangeMoves(page);
    await press(page, 'More');
    await press(page, 'Copy link');
    assert.match(await page.getByRole('textbox').inputValue(), /\?game=hawalis&moves=a,/);
  });

  test('duru serve listens on loopback, with a strict policy', async () => {
    assert.equal(new URL(site.url).hostname, '127.0.0.1');
    const { headers } = await fetch(site.url);
    const policy = headers.get('Content-Security-Policy') ?? '';
    assert.match(policy, /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/);
    assert.doesNotMatch(policy, /'unsafe-|\*/);
    assert.equal(headers.get('Content-Encoding'), 'gzip');
    assert.equal((await fetch(`${site.url}missing`)).status, 404);
    assert.equal((await fetch(site.url, { method: 'DELETE' })).status, 405);
  });
});
