// `#/learn`: the lessons and exercises, with how far the player has come.
import { courseOf, MOST_GRADE, MOST_LAPS, MOST_ROUNDS } from '../coach/exercises';
import { titleOf } from '../coach/lesson_words';
import { loadProgress, type Progress } from '../coach/progress';
import { progressCard } from '../coach/progress_card';
import type { Kind } from '../core/types';
import { appText, coachText } from '../strings';
import { buttonRow } from '../ui/controls';
import { type Child, h, range } from '../ui/dom';
import { icon } from '../ui/icons';
import type { View } from '../ui/router';

function card(title: string, note: string, ...content: Child[]): HTMLElement {
  const heading = [h('h2', {}, title), h('p', { class: 'muted' }, note)];
  return h('section', { class: 'lesson-card' }, ...heading, ...content);
}

function link(href: string, label: string, look = ''): HTMLElement {
  return h('a', { class: `button ${look}`, href }, label);
}

/** A link for each level from 1 up, of which `current` is lit. */
function levels(most: number, current: number, address: string, name: (level: number) => string) {
  const links = range(most, 1).map((level) => {
    const properties = { href: address + String(level), 'aria-label': name(level) };
    return h('a', { ...properties, 'aria-current': level === current && 'step' }, String(level));
  });
  return h('div', { class: 'levels' }, ...links);
}

async function courseCard(kind: Exclude<Kind, 'kalah'>, progress: Progress): Promise<HTMLElement> {
  const text = coachText();
  const course = await courseOf(kind);
  const next = course.find(({ name }) => !progress.lessons.includes(name));
  const rows = course.map((lesson, index) => {
    const done = progress.lessons.includes(lesson.name);
    const mark = h(
      'span',
      { class: 'tick', 'data-done': done },
      done ? icon('check') : `${index + 1}`,
    );
    const status = done && h('span', { class: 'unseen' }, text.done);
    return h('li', {}, h('a', { href: `#/lesson/${lesson.name}` }, mark, titleOf(lesson), status));
  });
  const label = next === course[0] ? text.begin : text.carryOn;
  return card(
    text.learnGame(appText().games[kind]),
    text.courseNotes[kind],
    h('ol', { class: 'lessons' }, ...rows),
    buttonRow(next && link(`#/lesson/${next.name}`, label, 'primary')),
  );
}

function lapsCard({ laps, rounds, tests }: Progress): HTMLElement {
  const text = coachText();
  const latest = tests.filter((test) => test.next_laps === 0).at(-1);
  const span =
    latest && (latest.span_rounds ? text.rounds(latest.span_rounds) : text.laps(latest.span));
  return card(
    text.lapCounting,
    text.lapsNote,
    buttonRow(link('#/laps', text.practise, 'primary'), link('#/laps/test', text.takeTest)),
    span && h('p', { class: 'small' }, text.lastTest(span)),
    h('p', { class: 'small' }, text.exactLaps),
    levels(MOST_LAPS, rounds.next ? 0 : laps.next, '#/laps?laps=', text.laps),
    h('p', { class: 'small' }, text.exactRounds),
    levels(MOST_ROUNDS, rounds.next, '#/laps?rounds=', text.rounds),
  );
}

function drillsCard({ drills }: Progress): HTMLElement {
  const text = coachText();
  const rows = drills.map(({ theme, next_grade }) =>
    h(
      'li',
      {},
      h('a', { href: `#/drill/${theme}` }, text.themes[theme]),
      levels(MOST_GRADE, next_grade, `#/drill/${theme}?grade=`, (grade) =>
        [text.themes[theme], text.grade(grade)].join(': '),
      ),
    ),
  );
  return card(
    text.drills,
    text.drillsNote,
    h('ul', { class: 'themes' }, ...rows),
    buttonRow(link('#/drill', text.practise, 'primary')),
  );
}

export const learnView: View = async () => {
  const progress = await loadProgress();
  const cards = [
    await courseCard('hawalis', progress),
    await courseCard('kalawacki', progress),
    lapsCard(progress),
    drillsCard(progress),
    progressCard(progress),
  ];
  const title = coachText().learn;
  const content = [h('h1', {}, title), h('div', { class: 'lesson-cards' }, ...cards)];
  return { title, element: h('div', { class: 'page' }, ...content) };
};
