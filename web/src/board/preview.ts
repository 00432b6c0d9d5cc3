// Looking before moving. The rules play the move on a copy, and its events say what it would do.
import { stateOf } from '../core/rules';
import { type Outcome, outcomesOf } from '../core/specs';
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
import { card, outcome } from './pieces';

export interface Preview {
  end: Place | undefined;
  captures: Place[];
  content: Child[];
}

/** One outcome of the die, with the events of a move that has it. */
interface Prospect extends Outcome {
  events: GameEvent[];
}

async function eventsAfter(state: GameState, move: string): Promise<GameEvent[]> {
  return (await stateOf(extended(lineOf(state), move))).events;
}

/** For a move that throws the die. */
export function foresee(state: GameState, move: Move): Promise<Prospect[]> {
  const prospectOf = async (faces: Outcome) => {
    return { ...faces, events: await eventsAfter(state, `${move.text}:${faces.face}`) };
  };
  return Promise.all(outcomesOf(state).map(prospectOf));
}

export function faceContent(prospect: Prospect): Child[] {
  const words = describeEffects(prospect.events) || boardText().nothing;
  return [outcome(prospect), h('span', {}, words)];
}

export async function previewOf(state: GameState, move: Move): Promise<Preview> {
  const text = boardText();
  const prospects = move.needsDie ? await foresee(state, move) : [];
  const events = prospects[0]?.events ?? (await eventsAfter(state, move.text));
  const { end, captures } = landmarks(events);
  const actor = move.needsDie ? actorOf(events) : undefined;
  if (!actor || !end) {
    const barren = state.kind === 'hawalis' && !move.endless && captures.length === 0;
    const summary = sentences(describeSowing(state, events), barren && text.takesNothing);
    return { end, captures, content: [h('p', {}, ...withNotation(summary))] };
  }
  const acting = text.actor(text.characters[actor], placeName(state.kind, end));
  const faces = prospects.map((prospect) => h('li', {}, ...faceContent(prospect)));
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
