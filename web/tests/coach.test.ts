import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { lessons as arabic } from '../src/strings/lessons.ar';
import { duru } from './harness';
import { browserSuite, downloaded, hole, phase, playableHoles, press, see } from './visits';

interface Answer {
  ends: string;
  takes: number;
}

interface Lesson {
  name: string;
  steps: { task: string; moral: string }[];
}

const train = (flags: string): unknown =>
  JSON.parse(duru(['train', ...flags.split(' '), '--json']));

async function answer(page: Page, ends: string, takes: number): Promise<void> {
  await hole(page, ends).click();
  await press(page, String(takes));
}

/** The problem on the board, worked out by the native program. */
async function problemShown(page: Page): Promise<Answer> {
  const counts = await page
    .locator('[data-hole]')
    .evaluateAll((holes) => holes.map((element) => element.getAttribute('data-count')));
  const position = `${counts.slice(0, 14).join()}/${counts.slice(14).join()} s`;
  const move = (await page.locator('.cell.hint').getAttribute('data-hole')) ?? '';
  const said = duru(['show', 'hawalis', '--position', position, move]);
  const [, ends = '', takes = 0] = /ends in (\w)(?:.* (\d+) counter)?/.exec(said) ?? [];
  return { ends, takes: Number(takes) };
}

async function finishSowingLesson(page: Page): Promise<void> {
  await hole(page, 'f').click();
  await phase(page, 'solved');
  await page.getByRole('link', { name: 'Back' }).click();
  await page.locator('.tick[data-done]').waitFor();
}

const LAST_STEP = '#/lesson/hawalis-sowing?step=2';

test('every lesson has its Arabic, which names the same holes', () => {
  const holes = (text: string) => text.match(/\[\w+\]/g)?.sort() ?? [];
  const lessons = ['hawalis', 'kalawacki'].flatMap(
    (game) => (train(`lessons ${game}`) as { lessons: Lesson[] }).lessons,
  );
  assert.deepEqual(
    Object.entries(arabic).map(([name, words]) => [name, words?.steps.flat().map(holes)]),
    lessons.map(({ name, steps }) => [
      name,
      steps.flatMap(({ task, moral }) => [holes(task), holes(moral)]),
    ]),
  );
});

browserSuite('learning', (site) => {
  test('a lesson is learned by moving, forgives a slip, and is remembered', async () => {
    const page = await site.visit('#/learn');
    await page.getByRole('link', { name: 'Start' }).first().click();
    await hole(page, 'b').click();
    await see(page, '.message', 'That is sowing');
    await press(page, 'Next');
    await see(page, '.brief', 'Step 2 of 2');
    await hole(page, 'a').click();
    await see(page, '.message', 'not the move');
    await press(page, 'Try again');
    await press(page, 'Hint');
    await page.locator('.hint[data-hole=f]').waitFor();
    await finishSowingLesson(page);
    await page.reload();
    await page.getByRole('link', { name: 'Continue' }).click();
    await see(page, 'h1', 'Relays');
  });

  test('the last lesson, in Arabic, sets its die and leads to a game', async () => {
    const page = await site.visit('#/lesson/kalawacki-hooligan?step=3', { locale: 'ar' });
    await hole(page, '1').click();
    await see(page, '.message', 'يهرب الآخرون');
    await see(page, '.words', 'النرد: 3');
    await press(page, 'العب مباراتك الأولى');
    await page.waitForURL(/#\/play\//);
  });

  test('the longest caption of a lesson fits on a phone', async () => {
    const page = await site.visit('#/lesson/kalawacki-soldier?step=2');
    await hole(page, '1').click();
    await phase(page, 'solved');
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight), 0);
  });

  test('a lap problem is the native one, and a wrong answer is replayed', async () => {
    const { ends, takes } = train('laps --laps 3 --seed 1') as Answer;
    const page = await site.visit('#/laps?laps=3&seed=1');
    await answer(page, ends, takes);
    await see(page, '.message', `Right. Ends in ${ends} after 3 laps.`);
    await press(page, 'Next');
    await phase(page, 'asking');
    await answer(page, (await problemShown(page)).ends === 'a' ? 'b' : 'a', 0);
    await see(page, '.words', /^Lap 1: .* is lifted next/);
    await page.getByRole('group', { name: 'See each lap' }).getByText('3').click();
    await see(page, '.words', /^Lap 3: .* was empty/);
  });

  test('the lap test gives a span, and its trials as CSV', async () => {
    const page = await site.visit('#/laps/test');
    await see(page, '.muted', 'We do not have its procedure');
    await press(page, 'Start');
    for (const [index, right] of [true, true, true, false, false].entries()) {
      await see(page, '.brief', `Trial ${index + 1}`);
      const { ends, takes } = await problemShown(page);
      await answer(page, right ? ends : ends === 'a' ? 'b' : 'a', takes);
    }
    await see(page, '.figures', /reliably0.*reliably1.*3\/5/);
    const csv = await downloaded(page, () => press(page, 'Trials as CSV'));
    const rows = csv.trim().split('\r\n').slice(1);
    const lapsAndRight = rows.map((row) => [row.split(',')[2], row.split(',').at(-4)].join());
    assert.deepEqual(lapsAndRight, ['1,1', '1,1', '1,1', '2,0', '2,0']);
  });

  test('a drill refutes a slip, and is then played out', async () => {
    const { best } = train('endgame --theme in-hand --grade 1 --seed 1') as { best: string };
    const page = await site.visit('#/drill/in-hand?grade=1&seed=1');
    await playableHoles(page)
      .and(page.locator(`:not([data-hole=${best}])`))
      .first()
      .click();
    await see(page, '.message', 'throws the win away');
    await page.getByRole('group', { name: 'The refutation' }).getByRole('button').last().click();
    await see(page, '.words', /^North plays .* Takes/);
    await press(page, 'Try again');
    await hole(page, best).click();
    await see(page, '.message', 'still winning');
    while (await page.locator('[data-phase=asking]').count()) {
      await press(page, 'Hint');
      await page.locator('.cell.hint').click();
      await page.locator('[data-phase=asking], [data-phase=solved]').waitFor();
    }
    await see(page, '.message', 'Won, with some help');
    await page.getByRole('link', { name: 'Back' }).click();
    const saved = await downloaded(page, () => press(page, 'Export'));
    assert.match(saved, /^drills in-hand 1 1 0$/m);
  });

  test('damaged progress is set aside, and an export brings it back', async () => {
    const page = await site.visit(LAST_STEP);
    await finishSowingLesson(page);
    const saved = await downloaded(page, () => press(page, 'Export'));
    const damaged = saved.slice(0, -9);
    await page.evaluate((text) => localStorage.setItem('duru.progress', text), damaged);
    await page.reload();
    await see(page, '.note', 'set aside');
    assert.equal(await page.locator('.tick[data-done]').count(), 0);
    const pick = (text: string) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name: 'progress.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await pick('nonsense');
    await see(page, '.toast', 'cannot be read as exported progress');
    await pick(saved);
    await page.locator('.tick[data-done]').waitFor();
    assert.equal(await downloaded(page, () => press(page, 'The damaged file')), damaged);
  });

  test('progress from a later version is left alone, and the warning stays', async () => {
    const page = await site.visit(LAST_STEP);
    await page.evaluate(() => localStorage.setItem('duru.progress', 'duru-progress 99'));
    await finishSowingLesson(page);
    await page.locator('[type=file]').setInputFiles('../tests/formats/progress/v1.txt');
    await see(page, '.toast', 'has been added');
    assert.match(await page.locator('.toasts').innerText(), /cannot be saved/);
    assert.equal(
      await page.evaluate(() => localStorage.getItem('duru.progress')),
      'duru-progress 99',
    );
  });
});
