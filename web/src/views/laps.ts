// `#/laps?laps=6&seed=7` or `?rounds=6` is practice, which adapts if no length is named.
// `#/laps/test` is the test, and `#/laps/test?began=TIME` one that has begun.
import { goOn, LEARN, pinnedSeed, withoutSeed } from '../coach/addresses';
import { Brief } from '../coach/brief';
import { type Length, MOST_LAPS, MOST_ROUNDS, poseLaps } from '../coach/exercises';
import { noteTry } from '../coach/first_tries';
import { LapTable, statesOf } from '../coach/lap_table';
import {
  exportTrials,
  type LapAnswer,
  type LapTest,
  loadProgress,
  noteTrial,
} from '../coach/progress';
import { randomSeed } from '../core/rules';
import { appText, coachText, playText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { type Child, h } from '../ui/dom';
import { attempt, PlainError } from '../ui/notices';
import { numberIn } from '../ui/query';
import type { Screen, View } from '../ui/router';
import { unlessAborted } from '../ui/tasks';

const PATH = '#/laps';
const TEST = '#/laps/test';

async function lengthFor(query: URLSearchParams): Promise<Length> {
  const laps = numberIn(query, 'laps', 1, MOST_LAPS) ?? 0;
  const rounds = numberIn(query, 'rounds', 1, MOST_ROUNDS) ?? 0;
  if (laps && rounds) throw new PlainError(playText().badOption('rounds'));
  if (laps || rounds) return { laps, rounds };
  const progress = await loadProgress();
  return { laps: progress.laps.next, rounds: progress.rounds.next };
}

async function practice(query: URLSearchParams, lifetime: AbortSignal): Promise<Screen> {
  const text = coachText();
  const seed = pinnedSeed(PATH, query);
  const { laps, rounds } = await lengthFor(query);
  const problem = await poseLaps({ laps, rounds }, seed);
  const name = rounds ? `rounds/${rounds}/${seed}` : `laps/${laps}/${seed}`;
  const judge = async (answer: LapAnswer) => {
    const right = answer.ends === problem.ends && answer.takes === problem.takes;
    if (noteTry(name, right)) await unlessAborted(lifetime, noteTrial(problem, answer));
    const verdict = right ? text.right : text.wrong(answer.ends, answer.takes);
    table.conclude(verdict, right, { label: text.next, run: () => goOn(withoutSeed(PATH, query)) });
  };
  const brief = new Brief(text.lapCounting, rounds ? text.rounds(rounds) : text.laps(laps));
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

function result({ began, span, span_rounds, right, tried, seconds_per_lap }: LapTest): Screen {
  const text = coachText();
  const figure = (label: string, value: string) =>
    h('div', {}, h('dt', {}, label), h('dd', {}, h('bdi', { dir: 'ltr' }, value)));
  const save = () => attempt(exportTrials(began));
  return testPage(
    h(
      'dl',
      { class: 'figures' },
      figure(text.spanRounds, String(span_rounds)),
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
  const length = { laps: test?.next_laps ?? 1, rounds: test?.next_rounds ?? 0 };
  const problem = await poseLaps(length, randomSeed());
  const record = async (answer: LapAnswer) => {
    const noted = await unlessAborted(lifetime, noteTrial(problem, answer, began, test?.tried));
    goOn(`${TEST}?began=${noted.test}`);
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
