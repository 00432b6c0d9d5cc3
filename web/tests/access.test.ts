import type axe from 'axe-core';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { SCREENS } from './harness';
import { type Scene, SCENES, stage } from './scenes';
import { awaitTurn, browserSuite, hole, press, see, type VisitOptions } from './visits';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const viewOf = ({ address }: Scene) => /^#\/\w+|^\?/.exec(address)?.[0];
const FIRST_OF_EACH_VIEW = SCENES.filter(
  (scene) => scene === SCENES.find((other) => viewOf(other) === viewOf(scene)),
);

/** Between them, both languages, both themes, and the narrowest screen. */
const LOOKS: [string, VisitOptions, Scene[]][] = [
  ['a phone, in Arabic and dark', { locale: 'ar', colorScheme: 'dark' }, SCENES],
  ['a desktop, in English and light', SCREENS.desktop, FIRST_OF_EACH_VIEW],
];

async function seriousFindings(page: Page): Promise<string[]> {
  // The engine would otherwise think on, and redraw the page under axe's eyes.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
  await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await run({ resultTypes: ['violations'], preload: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}

async function overflow(page: Page): Promise<string[]> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > (page.viewportSize()?.width ?? 0) ? [`the page is ${width} px wide`] : [];
}

browserSuite('for everyone', (site) => {
  for (const [name, look, scenes] of LOOKS) {
    test(`every view fits and passes axe-core on ${name}`, async () => {
      const page = await site.visit('', look);
      const findings: string[] = [];
      for (const scene of scenes) {
        await stage(page, site.url, scene);
        const found = [...(await seriousFindings(page)), ...(await overflow(page))];
        findings.push(...found.map((finding) => `${scene.name}: ${finding}`));
      }
      assert.deepEqual(findings, []);
    });
  }

  test('Arabic is right to left and remembered, and the board is not mirrored', async () => {
    const page = await site.visit('?game=hawalis&moves=k&as=both');
    const stepRight = async () => {
      const [a, g] = [await hole(page, 'a').boundingBox(), await hole(page, 'g').boundingBox()];
      return (g?.x ?? 0) - (a?.x ?? 0);
    };
    await awaitTurn(page, 1);
    const inEnglish = await stepRight();
    await press(page, 'العربية');
    await see(page, 'h1', 'الحواليس');
    await page.reload();
    await see(page, '[lang=ar][dir=rtl] h1', 'الحواليس');
    assert.ok(inEnglish > 0);
    assert.equal(await stepRight(), inEnglish);
    assert.match((await hole(page, 'a').getAttribute('aria-label')) ?? '', /بيت.*حص/);
    assert.doesNotMatch(await page.locator('main').innerText(), /[a-z]{2}/i);
    await page.goto(`${site.url}?game=hawalis&moves=a,z`);
    await see(page, '[role=alert]', /إحدى النقلات.*النقلة 2/);
  });
});
