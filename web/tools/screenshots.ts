// Pictures of the page, to look over after a change:
//
//     npm run screenshots -- FOLDER SCREEN-[en|ar]-[light|dark][:SCENE,...]...
//
// A SCREEN is one of those in tests/harness.ts: phone, small, short, sideways, tablet or desktop.
// It also draws the home-screen icons there, which public/ has copies of, shrunk by pngquant.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { launchBrowser, SCREENS, startServer } from '../tests/harness';
import { SCENES, stage } from '../tests/scenes';

const USUAL = ['phone-en-light', 'phone-ar-dark', 'desktop-en-dark', 'desktop-ar-light'];
const [folder = '../build/screenshots', ...asked] = process.argv.slice(2);

async function shoot(browser: Browser, site: string, request: string): Promise<void> {
  const [look = '', only] = request.split(':');
  const [screen, locale, colorScheme] = look.split('-') as [
    keyof typeof SCREENS,
    string,
    'light' | 'dark',
  ];
  const context = await browser.newContext({
    ...SCREENS[screen],
    locale,
    colorScheme,
    deviceScaleFactor: 1.5,
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => console.error(error));
  for (const scene of SCENES.filter(({ name }) => only?.split(',').includes(name) ?? true)) {
    await page.mouse.move(0, 0);
    await stage(page, site, scene);
    await page.screenshot({ path: `${folder}/${look}-${scene.name}.png`, animations: 'disabled' });
  }
  await context.close();
}

/** Square, since a phone rounds the corners itself. */
async function drawIcon(browser: Browser, size: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const icon = readFileSync('public/icon.svg', 'utf8').replace(' rx="14"', '');
  await page.setContent(`<body style="margin: 0; display: grid">${icon}`);
  await page.screenshot({ path: `${folder}/icon-${size}.png` });
  await page.close();
}

const server = await startServer();
const browser = await launchBrowser();
try {
  for (const request of asked.length > 0 ? asked : USUAL) await shoot(browser, server.url, request);
  for (const size of [192, 512]) await drawIcon(browser, size);
} finally {
  await browser.close();
  await server.stop();
}
