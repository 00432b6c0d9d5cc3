import assert from 'node:assert/strict';
import { test } from 'node:test';
import { duru, SCREENS } from './harness';
import { browserSuite, counts, hole, movesListed, press, see } from './visits';

browserSuite('analysis', (site) => {
  test('a pasted position gets proved values, and lines can be tried', async () => {
    const position = '0,0,3,1,1,0,20/2,0,0,4,0,1,16 s';
    const page = await site.visit('#/setup?game=kalah');
    await page.getByLabel('Position', { exact: true }).fill('1,2');
    await see(page, '.note', 'position is not right');
    await page.getByLabel('Position', { exact: true }).fill(position);
    await press(page, 'Analyse');

    const { lines } = JSON.parse(duru(['analyse', 'kalah', '--position', position, '--json'])) as {
      lines: { move: string; score: number }[];
    };
    assert.equal(lines.length, 3);
    for (const { move, score } of lines) {
      await see(
        page,
        `[data-move="${move}"] [data-proved]`,
        new RegExp(`^.?${Math.abs(score)} proved`),
      );
    }

    await hole(page, '3').click();
    await see(page, '.words', 'South plays 3');
    await page.locator('.thumb-steps').getByRole('button', { name: 'Previous move' }).click();
    await hole(page, '4').click();
    await see(page, '.words', 'South plays 4');
    await press(page, 'Back to the main line');
    await see(page, '.words', 'Pick one');
    assert.deepEqual(await movesListed(page), ['3', '4']);
  });

  for (const [game, position] of [
    ['kalah', '0,0,3,1,2,1,19/2,0,0,4,0,1,15 s'],
    ['hawalis', '0,0,0,0,0,2,0,3,1,0,0,0,0,0/1,0,1,0,0,0,0,0,0,0,0,0,0,0 s'],
  ] as const) {
    test(`a proved ${game} move shows how play goes on, and whose each move is`, async () => {
      const page = await site.visit(`#/analysis?game=${game}&position=${position}`);
      await page
        .locator('.values li:not(:has([data-proved]))')
        .first()
        .waitFor({ state: 'detached' });
      const sequel = page
        .locator('.values li:has([data-proved]) .sequel:has(.move + .move)')
        .first();
      await sequel.waitFor();
      const shown = await sequel
        .locator('.move')
        .evaluateAll((moves: HTMLElement[]) =>
          moves.map(
            ({ dataset, classList }) => [dataset.key ?? '', classList.contains('reply')] as const,
          ),
        );
      for (const [line, isReply] of shown) {
        const before = line.split(',').slice(0, -1);
        const state = duru(['show', game, '--position', position, ...before, '--json']);
        assert.equal((JSON.parse(state) as { turn: string }).turn === 'north', isReply, line);
      }
      await sequel.locator('.move').nth(1).click();
      await page.locator('.move-rows .move').nth(2).waitFor();
    });
  }

  test('an opening gets the values that the program has in its book', async () => {
    const page = await site.visit();
    for (const moves of [[], ['k'], ['k', 'H']]) {
      const analysed = duru(['analyse', 'hawalis', ...moves, '--nodes', '1', '--json']);
      const { lines } = JSON.parse(analysed) as { lines: { move: string; value: string | null }[] };
      const known = lines.flatMap(({ move, value }) => (value ? { move, value } : []));
      assert.ok(known.length > 0);
      await page.goto(`${site.url}#/analysis?game=hawalis&moves=${moves.join()}`);
      for (const { move, value } of known)
        await page.locator(`[data-move=${move}] [data-proved=${value}]`).waitFor();
    }
  });

  test('the keys still work once the engine has been switched off', async () => {
    const page = await site.visit('#/analysis?game=kalah&moves=3,6');
    await page.getByRole('switch').uncheck();
    await page.keyboard.press('ArrowLeft');
    await see(page, '.words', 'South plays 3');
  });

  test('a step at the moment of leaving does not bring the analysis back', async () => {
    const page = await site.visit('#/analysis?game=kalah&moves=3,6');
    await see(page, '.move-rows', '6');
    const address = await page.evaluate(() => {
      location.hash = '#/rules';
      document.querySelector<HTMLElement>('.move-rows .move')?.click();
      return location.hash;
    });
    assert.equal(address, '#/rules');
    await page.locator('.rules').waitFor();
  });

  test('a position can be set up by tapping', async () => {
    const page = await site.visit('#/setup?game=hawalis:columns=2');
    await press(page, 'Clear the board');
    for (const name of ['a', 'a']) await hole(page, name).click();
    await hole(page, 'D', 'north').click();
    await press(page, 'Analyse');
    await see(page, '[data-move=a] [data-proved]', 'Win');
    assert.equal(await counts(page), '2,0,0,0,0,0,0,1');
  });

  test('setting up says at once what is wrong, and can be undone or left', async () => {
    const from = '#/analysis?game=hawalis:columns=2&moves=a&ply=0&as=north';
    const page = await site.visit(from, SCREENS.short);
    const analyse = page.getByRole('button', { name: 'Analyse' });
    await press(page, 'Set up');
    await page.locator('.setup').waitFor();
    await hole(page, 'a').click();
    await see(page, '.note.warning', /position is not right.*9.*8/);
    assert.equal(await analyse.isDisabled(), true);
    await press(page, 'Clear the board');
    await see(page, '.note.warning', 'neither side has a counter');
    await hole(page, 'b').click();
    await see(page, '.note', 'already over. South wins');
    await page.getByRole('radio', { name: 'Kalah' }).check();
    await page.locator('.board-frame[data-kind=kalah]').waitFor();
    for (const board of [
      '0,1,0,0,0,0,0,0',
      '0,0,0,0,0,0,0,0',
      '3,2,2,2,2,2,2,2',
      '2,2,2,2,2,2,2,2',
    ]) {
      await press(page, 'Undo');
      assert.equal(await counts(page), board);
    }
    assert.equal(await page.getByLabel('Hawalis', { exact: true }).isChecked(), true);
    await page.locator('.note').waitFor({ state: 'hidden' });
    await press(page, 'Redo');
    await see(page, '.note.warning', 'position is not right');
    await page.reload();
    await press(page, 'Cancel');
    await page.waitForURL(site.url + from);

    await page.goto(`${site.url}#/setup?game=kalah&position=1,2`);
    await see(page, '.note.warning', 'position is not right');
    assert.equal(await page.getByLabel('Position', { exact: true }).inputValue(), '1,2');
  });

  test('Kalawacki shows each move’s chance, and what each face does to it', async () => {
    const page = await site.visit('#/analysis?game=kalawacki');
    await see(page, '[data-move="3"] .value', /^\d+% estimate/);
    assert.equal(await page.locator('.values li').count(), 6);
    assert.equal(await page.locator('[data-move="3"] .face', { hasText: '%' }).count(), 4);
    assert.equal(await page.locator('[data-move="1"] .face').count(), 0);
    await hole(page, '3').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /shows 2.*%/ })
      .click();
    await see(page, '.words', 'Die: 2.');
    assert.deepEqual(await movesListed(page), ['3:2']);
  });
});
