// One whole visit in each of the other two engines. The rest of the tests use Chromium.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { type Driver, eventually, launchFirefox, launchWebKit } from './drivers';
import { duru, SCRATCH, startServer } from './harness';
import { REVIEWED } from './scenes';

/** What the page has done since it was loaded. */
interface Watched {
  faults: string[];
  requestsToPersist: number;
  file?: Blob;
}
declare const watched: Watched;

function watch(): void {
  const seen: Watched = { faults: [], requestsToPersist: 0 };
  Object.assign(window, { watched: seen });
  addEventListener('error', ({ message }) => seen.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => seen.faults.push(blockedURI));
  // A driver can answer neither the browser's question about storage nor its dialog for a download.
  if ('storage' in navigator)
    navigator.storage.persist = () => Promise.resolve(++seen.requestsToPersist < 0);
  URL.createObjectURL = (file) => ((seen.file = file as Blob), '#');
  HTMLAnchorElement.prototype.click = () => undefined;
}

class Visit {
  constructor(
    readonly driver: Driver,
    readonly site: string,
  ) {}

  async begin(): Promise<void> {
    await this.driver.send('Navigate', { url: this.site });
    await this.see('.game-card');
    await this.driver.run(watch);
  }

  async reload(): Promise<void> {
    await this.assertNoFaults();
    await this.driver.send('Refresh');
    await this.driver.run(watch);
  }

  async go(address: string): Promise<void> {
    await this.driver.run((hash) => void (location.hash = hash), address);
  }

  texts(selector: string): Promise<string[]> {
    const read = (all: string) => Array.from(document.querySelectorAll(all), (e) => e.textContent);
    return this.driver.run(read, selector) as Promise<string[]>;
  }

  see(selector: string, text = /^/): Promise<void> {
    return eventually(async () => {
      const texts = await this.texts(selector);
      assert.ok(texts.length > 0, `no ${selector}`);
      assert.match(texts.join(' '), text);
    });
  }

  async play(hole: string, when = '[data-activity=waiting]'): Promise<void> {
    await this.driver.click(`${when} [data-side=south][data-hole="${hole}"]:not([aria-disabled])`);
  }

  async assertNoFaults(): Promise<void> {
    assert.deepEqual(await this.driver.run(() => watched.faults), []);
    assert.deepEqual(await this.texts('.toast.warning'), []);
  }
}

async function playTheComputer(visit: Visit): Promise<void> {
  await visit.driver.click('.game-card .primary');
  await visit.play('k');
  await visit.see('[data-activity=waiting] .move-rows', /k.*[A-N]/);
  const moves = await visit.texts('.move-rows .move');
  await visit.reload();
  await visit.see('[data-activity=waiting] .move-rows');
  assert.deepEqual(await visit.texts('.move-rows .move'), moves);
  const { position } = JSON.parse(duru(['show', 'hawalis', ...moves, '--json'])) as {
    position: string;
  };
  const counts = () =>
    Array.from(
      document.querySelectorAll<HTMLElement>('.cell'),
      (cell) => cell.dataset.count,
    ).join();
  assert.equal(await visit.driver.run(counts), position.slice(0, -2).replace('/', ','));
}

async function study(visit: Visit): Promise<void> {
  await visit.go('#/analysis?game=kalah:pits=4,seeds=3');
  await visit.see('[data-proved]');
  await visit.go('#/analysis?game=kalawacki&moves=1,3:2'); // its net runs on SIMD
  await visit.see('.face');
  await visit.go(`#/review?${REVIEWED}`);
  await visit.see('[data-phase=done]');
}

async function countSixRounds(visit: Visit): Promise<void> {
  const posed = duru(['train', 'laps', '--rounds', '6', '--seed', '1', '--json']);
  const { ends } = JSON.parse(posed) as { ends: string };
  await visit.go('#/laps?rounds=6&seed=1');
  await visit.play(ends, '[data-phase=asking]');
  await visit.driver.click('.answer');
  await visit.see('.message', new RegExp(`Ends in .?${ends}.* \\(6 rounds\\)`));
}

async function meetAFriend(visit: Visit): Promise<void> {
  await visit.go('#/');
  await visit.driver.click('.lobby .primary');
  await visit.driver.click('dialog .primary');
  await visit.see('[data-prompt=invitation]');
  const room = await visit.driver.run(() => location.href.replace('#/room', 'api/rooms'));
  const headers = { 'Content-Type': 'application/json' };
  await fetch(`${room}/join`, { method: 'POST', headers, body: '{"name":"ضيف"}' });
  await visit.see('.player', /ضيف/); // pushed by the server
}

async function backUpAndRestore(visit: Visit): Promise<void> {
  const stored = () => Object.entries(localStorage).sort();
  await visit.driver.click('.backup-note a');
  await visit.driver.click('.button:has(.icon-download)');
  const file = join(SCRATCH, 'backup.json');
  writeFileSync(file, (await visit.driver.run(() => watched.file?.text())) ?? '');
  const before = await visit.driver.run(stored);
  await visit.driver.run(() => localStorage.clear());
  await visit.driver.type('[type=file]', file);
  await visit.see('.saved-game', /Hawalis/);
  assert.deepEqual(await visit.driver.run(stored), before);
}

async function readTheRulesInArabic(visit: Visit): Promise<void> {
  await visit.go('#/rules');
  await visit.see('.rules');
  const underline = () =>
    getComputedStyle(document.querySelector('nav [aria-current]') ?? document.body)
      .textDecorationLine;
  assert.equal(await visit.driver.run(underline), 'underline');
  await visit.driver.click('.language');
  await visit.see('[dir=rtl] .rules', /^\p{Script=Arabic}/u);
}

const BROWSERS = [
  { name: 'Firefox', launch: launchFirefox, risk: /disk is nearly full/ },
  { name: 'WebKit', launch: launchWebKit, risk: /seven days/ },
];

for (const { name, launch, risk } of BROWSERS) {
  test(`a whole visit in ${name}`, async (context) => {
    const server = await startServer();
    context.after(() => server.stop());
    const driver = await launch();
    context.after(driver.stop);
    const visit = new Visit(driver, server.url);
    await visit.begin();
    await playTheComputer(visit);
    await study(visit);
    await countSixRounds(visit);
    await meetAFriend(visit);
    if (name === 'Firefox') assert.equal(await driver.run(() => watched.requestsToPersist), 0);
    await visit.go('#/');
    await visit.see('.backup-note', risk);
    await backUpAndRestore(visit);
    await readTheRulesInArabic(visit);
    await visit.assertNoFaults();
  });
}
