// `#/laps?laps=6&seed=7` is practice, which adapts if no laps are named. `#/laps/test` is the test,
// and `#/laps/test?began=TIME` one that has begun.
import { goOn, LEARN, pinnedSeed, withoutSeed } from '../coach/addresses';
import { Brief } from '../coach/brief';
import { MOST_LAPS, poseLaps } from '../coach/exercises';
import { LapTable, statesOf } from '../coach/lap_table';
import {
  exportTrials,
  type LapAnswer,
  type LapTest,
  loadProgress,
  noteTrial,
} from '../coach/progress';
import { randomSeed } from '../core/rules';
import { appText, coachText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { type Child, h } from '../ui/dom';
import { attempt, PlainError } from '../ui/notices';
import { numberIn } from '../ui/query';
import type { Screen, View } from '../ui/router';
import { unlessAborted } from '../ui/tasks';

const PATH = '#/laps';
const TEST = '#/laps/test';

async function practice(query: URLSearchParams, lifetime: AbortSignal): Promise<Screen> {
  const text = coachText();
  const seed = pinnedSeed(PATH, query);
  const laps = numberIn(query, 'laps', 1, MOST_LAPS) ?? (await loadProgress()).laps.next;
  const problem = await poseLaps(laps, seed);
  const judge = async (answer: LapAnswer) => {
    const { right } = await unlessAborted(lifetime, noteTrial(problem, answer, 0));
    const verdict = right ? text.right : text.wrong(answer.ends, answer.takes);
    table.conclude(verdict, right, { label: text.next, run: () => goOn(withoutSeed(PATH, query)) });
  };
  const brief = new Brief(text.lapCounting, text.laps(laps));
  const states = await statesOf(problem);
  const table = new LapTable(problem, states, brief, (answer) => attempt(judge(answer)), lifetime);
  return { title: text.lapCounting, element: table.element };
}

function testPage(...content: Child[]): Screen {
  const title = coachText().lapTest;
  const element = h('div', { class: 'page narrow' }, h('h1', {}, title), ...content);
  return { title, element };
}

function beginButton(label: string): HTMLElement {
  return button({ label, run: () => goOn(`${TEST}?began=${Date.now()}`) }, 'primary');
}

function introduction(): Screen {
  const text = coachText();
  return testPage(
    h('p', {}, text.testRules),
    h('p', { class: 'muted' }, text.testOrigin),
    buttonRow(beginButton(text.begin)),
  );
}

function result({ began, span, right, tried, seconds_per_lap }: LapTest): Screen {
  const text = coachText();
  const figure = (label: string, value: string) =>
    h('div', {}, h('dt', {}, label), h('dd', {}, h('bdi', { dir: 'ltr' }, value)));
  const save = () => attempt(exportTrials(began));
  return testPage(
    h(
      'dl',
      { class: 'figures' },
      figure(text.span, String(span)),
      figure(text.secondsPerLap, right ? seconds_per_lap.toFixed(1) : '–'),
      figure(text.rightAnswers, `${right}/${tried}`),
    ),
    h('p', { class: 'muted' }, text.testOrigin),
    buttonRow(
      beginButton(text.testAgain),
      button({ label: text.exportTrials, icon: 'download', run: save }),
      h('a', { class: 'button', href: LEARN }, text.back),
    ),
  );
}

/** No verdict is given, and a reload brings a new problem, so that the clock cannot be reset. */
async function trial(began: number, lifetime: AbortSignal): Promise<Screen> {
  const text = coachText();
  const test = (await loadProgress()).tests.find((other) => other.began === began);
  if (test?.next_laps === 0) return result(test);
  const problem = await poseLaps(test?.next_laps ?? 1, randomSeed());
  const record = async (answer: LapAnswer) => {
    await unlessAborted(lifetime, noteTrial(problem, answer, began, test?.tried));
    goOn(`${TEST}?began=${began}`);
  };
  const brief = new Brief(text.lapTest, text.trial((test?.tried ?? 0) + 1));
  const states = await statesOf(problem);
  const table = new LapTable(problem, states, brief, (answer) => attempt(record(answer)), lifetime);
  return { title: text.lapTest, element: table.element };
}

export const lapsView: View = ({ id, query }, lifetime) => {
  if (!id) return practice(query, lifetime);
  if (id !== 'test') throw new PlainError(appText().noSuchPage);
  const began = numberIn(query, 'began', 1, Number.MAX_SAFE_INTEGER);
  return began ? trial(began, lifetime) : introduction();
};
