// Browser tests. A suite has a server and a Chromium; a visit is a newcomer's page, with its own
// storage. A test fails if any of its pages throws, breaks the security policy or asks another host.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe } from 'node:test';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import type { Settings } from '../src/storage/settings';
import { launchBrowser, SCREENS, type Server, startServer } from './harness';

/** Only a failing test waits this long. */
const PATIENCE_MS = 60_000;
/** Polling on every frame would keep the browser drawing. */
const POLLING_MS = 40;

export interface VisitOptions extends BrowserContextOptions {
  /** As if chosen on an earlier visit. */
  settings?: Partial<Settings>;
  /** What local storage holds before the visit. */
  stored?: Record<string, string>;
  /** The device's memory. The usual is too little for larger tables. */
  gigabytes?: number;
}

export class Site {
  private server!: Server;
  private browser!: Browser;
  private readonly contexts: BrowserContext[] = [];
  private readonly faults: string[] = [];

  get url(): string {
    return this.server.url;
  }

  /** `address` may be relative. Unless `options` differ: a phone, English, no animation. */
  async visit(address = '', visit: VisitOptions = {}): Promise<Page> {
    const { settings, stored, gigabytes = 2, ...options } = visit;
    const url = new URL(address, this.url);
    const chosen = settings && { 'duru.settings': JSON.stringify({ version: 1, ...settings }) };
    const localStorage = Object.entries({ ...chosen, ...stored }).map(([name, value]) => ({
      name,
      value,
    }));
    const context = await this.browser.newContext({
      ...SCREENS.phone,
      locale: 'en',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      storageState:
        localStorage.length > 0
          ? { cookies: [], origins: [{ origin: url.origin, localStorage }] }
          : undefined,
      ...options,
    });
    this.contexts.push(context);
    this.watch(context, url.origin);
    await context.addInitScript((value) => {
      Object.defineProperties(navigator, {
        deviceMemory: { value },
        hardwareConcurrency: { value: 4 },
      });
    }, gigabytes);
    const page = await context.newPage();
    await page.goto(url.href);
    return page;
  }

  async start(): Promise<void> {
    this.browser = await launchBrowser();
    this.server = await startServer();
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
  }

  async endVisits(): Promise<void> {
    for (const context of this.contexts.splice(0)) await context.close();
    assert.deepEqual(this.faults.splice(0), []);
  }

  private watch(context: BrowserContext, origin: string): void {
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (thrown) => this.faults.push(String(thrown.error().stack)));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text());
    });
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) this.faults.push(`asked ${request.url()}`);
    });
  }
}

/** `browserSuite('name', (site) => { test('...', async () => { await site.visit() }) })` */
export function browserSuite(name: string, tests: (site: Site) => void): void {
  void describe(name, () => {
    const site = new Site();
    before(() => site.start());
    afterEach(() => site.endVisits());
    after(() => site.stop());
    tests(site);
  });
}

export function hole(page: Page, name: string, side = 'south') {
  return page.locator(`[data-hole="${name}"][data-side=${side}]`);
}

/** The count in every hole and store, South's first. */
export function counts(page: Page): Promise<string> {
  const read = (cells: Element[]) => cells.map((cell) => cell.getAttribute('data-count')).join();
  return page.locator('.cell').evaluateAll(read);
}

/** Waits until a person may move or the game is over, with `plies` moves or more on the list. */
export async function awaitTurn(page: Page, plies = 0): Promise<'move' | 'over'> {
  const handle = await page.waitForFunction(
    (least) => {
      const found = (selector: string) => document.querySelectorAll(selector).length;
      if (!found('[data-activity=waiting]') || found('.move-rows .move') < least) return false;
      return found('.outcome h2') ? 'over' : 'move';
    },
    plies,
    { polling: POLLING_MS },
  );
  return (await handle.jsonValue()) as 'move' | 'over';
}

/** Waits until the page has kept this file for offline use. */
export async function awaitDownload(page: Page, name: string): Promise<void> {
  const isKept = async (url: string) => Boolean(await caches.match(url, { ignoreSearch: true }));
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await page.evaluate(isKept, name))) {
    assert.ok(Date.now() < deadline, `${name} was not kept`);
    await page.waitForTimeout(POLLING_MS);
  }
}

export function movesListed(page: Page): Promise<string[]> {
  return page.locator('.move-rows .move').allTextContents();
}

/** The text of the file that `action` downloads. */
export async function downloaded(page: Page, action: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path(), 'utf8');
}

export function playableHoles(page: Page) {
  return page.locator('[data-hole]:not([aria-disabled])');
}

/** Waits until an exercise or a review is in this phase. */
export function phase(page: Page, name: string): Promise<void> {
  return page.locator(`[data-phase=${name}]`).waitFor();
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Waits until an element that `selector` finds has this text. */
export function see(page: Page, selector: string, hasText: string | RegExp): Promise<void> {
  return page.locator(selector, { hasText }).first().waitFor();
}

/** In a form that sets up a game. */
export async function openSingleRules(page: Page): Promise<void> {
  const closed = page.locator('.rules-form details:not([open]) summary');
  if (await closed.count()) await closed.click();
}
