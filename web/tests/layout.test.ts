// On a small phone, what a screen is for is in sight without scrolling.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCREENS } from './harness';
import { SCENES, stage } from './scenes';
import { browserSuite } from './visits';

const AT_THE_BOARD =
  /^(hawalis|kalah|kalawacki|result|lesson|drill|review|puzzle|setup.*|variations|analysis|analysis-(kalawacki|proved))$/;
const LONG_SPEC = 'kalah:pits=12,seeds=12,capture=empty,end=mover';

/** Runs in the page. */
function faultsOfLayout(): string[] {
  const boxes = (selector: string) =>
    Array.from(document.querySelectorAll(selector), (element) => ({
      name: element.className,
      box: element.getBoundingClientRect(),
    }));
  scrollTo(0, 0);
  const fold = boxes('.table > .tools')[0]?.box.top ?? 0;
  const needed =
    '.board, .caption .words, .outcome, .brief, .engine-heading, .analysis .steps, .setup .form > .choice:first-child';
  const hidden = boxes(needed).filter(({ box }) => box.bottom > fold + 1);
  const outside = boxes('.tools > *').filter(
    ({ box }) => box.bottom > innerHeight + 1 || box.left < 0 || box.right > innerWidth + 1,
  );
  const under = (cover: string, selector: string) =>
    boxes(cover).flatMap(({ box: over }) =>
      boxes(selector)
        .filter(({ box }) => box.bottom > over.top + 1 && box.top < over.bottom - 1)
        .filter(({ box }) => box.right > over.left && box.left < over.right)
        .map(({ name }) => `${cover} covers a ${name}`),
    );
  const letter = getComputedStyle(document.querySelector('.name') ?? document.body).fontSize;
  return [
    ...[...hidden, ...outside].map(({ name }) => `${name} is out of sight`),
    ...under('.middle .die', '.count, .name'),
    ...under('.store .count', '.hole .name'),
    ...(parseFloat(letter) < 13 ? [`a hole's letter is ${letter}`] : []),
  ];
}

browserSuite('small phones', (site) => {
  for (const [screen, locale] of [
    ['short', 'en'],
    ['small', 'ar'],
  ] as const) {
    test(`the board, its words and its controls are in sight: ${screen}, ${locale}`, async () => {
      const page = await site.visit('', { ...SCREENS[screen], locale });
      const faults: string[] = [];
      for (const scene of SCENES.filter(({ name }) => AT_THE_BOARD.test(name))) {
        await stage(page, site.url, scene);
        const found = await page.evaluate(faultsOfLayout);
        faults.push(...found.map((fault) => `${scene.name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }

  test('a tall form’s button is in sight, and Back returns to the top of a page', async () => {
    const page = await site.visit('', SCREENS.short);
    await page.locator('.game-card .button').last().click();
    const start = page.locator('dialog .primary');
    const { y = 0, height = 0 } = (await start.boundingBox()) ?? {};
    assert.ok(y > 0 && y + height <= SCREENS.short.viewport.height);
    await start.click();
    await page.locator('.board').waitFor();
    await page.goBack();
    await page.locator('.game-cards').waitFor();
    await page.waitForFunction(() => document.activeElement?.tagName === 'MAIN');
    assert.equal(await page.evaluate(() => scrollY), 0);
  });

  test('a long spec is shown whole', async () => {
    const page = await site.visit(`?game=${LONG_SPEC}&moves=1&as=both`, SCREENS.small);
    const showsAll = async (selector: string) => {
      await page.locator(selector).first().waitFor();
      const fits = (all: string) =>
        Array.from(document.querySelectorAll(all)).every(
          (box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 1,
        );
      await page.waitForFunction(fits, selector);
    };
    await page.locator('.board').waitFor();
    await page.goto(`${site.url}#/games`);
    await showsAll('.saved-game .title');
    await page.goto(`${site.url}#/setup?game=${LONG_SPEC}`);
    await showsAll('.setup textarea');
  });
});
