// Looking before moving. The rules play the move on a copy, and its events say what it would do.
import { stateOf } from '../core/rules';
import {
  charactersOf,
  extended,
  type GameEvent,
  type GameState,
  lineOf,
  type Move,
  type Place,
} from '../core/types';
import { boardText } from '../strings';
import { type Child, h, withNotation } from '../ui/dom';
import { holeAt } from './layout';
import {
  actorOf,
  describeEffects,
  describeSowing,
  landmarks,
  placeName,
  sentences,
} from './narration';
import { card, outcome, OUTCOMES } from './pieces';

export interface Preview {
  end: Place | undefined;
  captures: Place[];
  content: Child[];
}

/** The events of `move`: one list for each outcome of the die, or just one if none is thrown. */
export function foresee(state: GameState, move: Move): Promise<GameEvent[][]> {
  const moves = move.needsDie ? OUTCOMES.map((face) => `${move.text}:${face}`) : [move.text];
  const line = lineOf(state);
  return Promise.all(moves.map(async (text) => (await stateOf(extended(line, text))).events));
}

export function faceContent(face: number, events: GameEvent[]): Child[] {
  return [outcome(face), h('span', {}, describeEffects(events) || boardText().nothing)];
}

export async function previewOf(state: GameState, move: Move): Promise<Preview> {
  const text = boardText();
  const outcomes = await foresee(state, move);
  const [events = []] = outcomes;
  const { end, captures } = landmarks(events);
  const actor = move.needsDie ? actorOf(events) : undefined;
  if (!actor || !end) {
    const barren = state.kind === 'hawalis' && !move.endless && captures.length === 0;
    const summary = sentences(describeSowing(state, events), barren && text.takesNothing);
    return { end, captures, content: [h('p', {}, ...withNotation(summary))] };
  }
  const acting = text.actor(text.characters[actor], placeName(state.kind, end));
  const faces = outcomes.map((after, index) => h('li', {}, ...faceContent(index + 1, after)));
  const content = [
    h('p', { class: 'actor' }, card(actor), acting),
    h('ul', { class: 'faces' }, ...faces),
  ];
  return { end, captures, content };
}

/** A tall stack laid out in a row, at a size that is easy to read. */
export function stackInFull(state: GameState, place: Place): Child {
  const cards = charactersOf(holeAt(state.layout, place)?.cards);
  if (cards.length <= 10) return null;
  const row = cards.map((character, index) => card(character, String(index + 1)));
  return h('div', { class: 'stack-in-full', 'aria-hidden': 'true' }, ...row);
}
