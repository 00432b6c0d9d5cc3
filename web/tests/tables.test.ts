// The larger endgame tables, which a second worker builds for the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import type { Request } from '../src/core/wasm';
import { duru, SCREENS } from './harness';
import { browserSuite, see, type Site, type VisitOptions } from './visits';

/** No engine proves all their moves within a test. */
const HARD = {
  hawalis: '#/analysis?game=hawalis:columns=8',
  kalah: '#/analysis?game=kalah:seeds=9',
};
const ENDGAME = '3,1,0,2,0,1,47/2,0,2,0,1,1,48 s';
const SLICES_BEFORE_BUILDING = 41;

function go(page: Page, address: string): Promise<void> {
  return page.evaluate((hash) => void (location.hash = hash), address);
}

/** Runs in the page. It notes on the body what the workers are asked. */
function watchWorkers(): void {
  const post = Reflect.get(Worker.prototype, 'postMessage') as (request: unknown) => void;
  const { dataset } = document.body;
  Worker.prototype.postMessage = function (request: Partial<Request>) {
    if (request.name === 'engine_run') dataset.slices = String(Number(dataset.slices ?? 0) + 1);
    if (request.name === 'tables_grow') dataset.megabytes = String(request.args?.[1]);
    post.call(this, request);
  };
}

/** Lets the engine think until a build is due, also where a slow machine makes it rest first. */
async function thinkHard(page: Page, address: string): Promise<void> {
  await page.evaluate(() => delete document.body.dataset.slices);
  await go(page, address);
  const hasThought = (slices: number) => {
    document.querySelector<HTMLElement>('.progress .button')?.click();
    return Number(document.body.dataset.slices) > slices + 2;
  };
  await page.waitForFunction(hasThought, SLICES_BEFORE_BUILDING, { polling: 100 });
}

async function visitAndThink(site: Site, options: VisitOptions): Promise<Page> {
  const page = await site.visit('', options);
  await page.evaluate(watchWorkers);
  await thinkHard(page, HARD.kalah);
  return page;
}

browserSuite('larger tables', (site) => {
  test('a phone with room builds them, and they give the program’s values', async () => {
    const page = await visitAndThink(site, { gigabytes: 8 });
    await page.locator('[data-megabytes="192"]').waitFor();
    await see(page, '.tables', /Endgame tables to 1[3-9] seeds/);

    await go(page, `${HARD.kalah}&position=${ENDGAME}`);
    const analysed = duru(['analyse', 'kalah:seeds=9', '--position', ENDGAME, '--json']);
    const { lines } = JSON.parse(analysed) as { lines: { move: string; score: number }[] };
    assert.equal(lines.length, 4);
    for (const { move, score } of lines) {
      const proved = new RegExp(`^${score < 0 ? '−' : '\\+?'}${Math.abs(score)} proved`);
      await see(page, `[data-move="${move}"] [data-proved]`, proved);
    }
    await see(page, '.tables', /1[3-9] seeds/);
  });

  test('a desktop builds more, and begins again for another game', async () => {
    const page = await visitAndThink(site, { ...SCREENS.desktop, gigabytes: 8 });
    await page.locator('[data-megabytes="600"]').waitFor();
    await see(page, '.tables', 'seeds');
    await thinkHard(page, HARD.hawalis);
    await see(page, '.tables', 'counters');
    assert.ok(page.workers().length <= 3, 'the first builder has been ended');
  });

  for (const [why, options] of [
    ['with little memory', { gigabytes: 2 }],
    ['against the settings', { gigabytes: 8, settings: { tables: false } }],
  ] as const) {
    test(`none are built ${why}`, async () => {
      const page = await visitAndThink(site, options);
      assert.equal(await page.locator('[data-megabytes]').count(), 0);
      assert.equal(page.workers().length, 2);
    });
  }
});
