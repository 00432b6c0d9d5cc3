// The library's diagram of a move, a board a step, with the page's own words.
import { describeMove, eventsOf, sentences } from '../board/narration';
import { lineArguments, rulesWorker } from '../core/rules';
import { CHARACTERS, type GameState, lineOf } from '../core/types';
import { boardText } from '../strings';
import { isolated } from '../strings/grammar';
import { rulesText } from '../strings/rules';
import { h, styled, withNotation } from '../ui/dom';

/** The markup is the library's, and holds nothing that a user typed. */
function panel(markup: string, label: string | false): HTMLElement {
  const picture = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  const [, , width = ''] = picture.getAttribute('viewBox')?.split(' ') ?? [];
  return styled(h('div', {}, label, picture), { width: `${width}px` });
}

function captionOf(state: GameState): string {
  const text = rulesText().figures;
  const { characters, comma } = boardText();
  if (state.played.length > 0) return describeMove(state);
  const key = CHARACTERS.map((letter) => `${isolated(letter)} ${characters[letter]}`).join(comma);
  return sentences(text.start, state.kind === 'kalawacki' && `${text.stacks} ${key}.`);
}

/** Shows the last move of `state`, or else the start. `keyed` adds what the marks mean. */
export async function figureOf(state: GameState, keyed: boolean): Promise<HTMLElement> {
  const text = rulesText().figures;
  const line = lineArguments(lineOf(state));
  const { panels } = await rulesWorker.call<{ panels: string[] }>('game_panels', ...line);
  const laps = eventsOf(state.events, 'lift', 'relay').length;
  const label = (step: number) => (step > laps ? text.then : step ? text.lap(step) : text.before);
  const boards = panels.map((markup, step) => panel(markup, laps > 0 && label(step)));
  return h(
    'figure',
    {},
    h('div', { class: 'panels', role: 'img', 'aria-label': state.position }, ...boards),
    h('figcaption', {}, ...withNotation(sentences(captionOf(state), keyed && text.marks))),
  );
}
