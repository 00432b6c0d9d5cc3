// A move's events in words.
import { effectOf } from '../core/specs';
import {
  type Character,
  charactersOf,
  type GameEvent,
  type GameState,
  type Hole,
  type Kind,
  type Place,
  STORE,
} from '../core/types';
import { boardText } from '../strings';
import { isolated } from '../strings/grammar';
import { destination } from './layout';

export function eventsOf<Type extends GameEvent['type']>(events: GameEvent[], ...types: Type[]) {
  const wanted: string[] = types;
  return events.filter((event): event is GameEvent & { type: Type } => wanted.includes(event.type));
}

function total(events: { count: number }[]): number {
  return events.reduce((sum, { count }) => sum + count, 0);
}

/** The places that a move's events touch. An endless move has no end. */
export function landmarks(events: GameEvent[]) {
  const endless = eventsOf(events, 'endless').length > 0;
  return {
    from: eventsOf(events, 'lift')[0],
    end: endless ? undefined : eventsOf(events, 'drop').at(-1),
    captures: eventsOf(events, 'capture'),
  };
}

export function placeName(kind: Kind, { side, hole }: Place): string {
  return hole === STORE ? boardText().store(kind, side) : boardText().hole(kind, side, hole);
}

/** A Hawalis hole's letter already tells its side. */
function shortName(kind: Kind, place: Place): string {
  return kind === 'hawalis' ? isolated(place.hole) : placeName(kind, place);
}

export function holeLabel(kind: Kind, place: Place, { count, cards }: Hole): string {
  const text = boardText();
  const name = placeName(kind, place);
  if (count === 0) return `${name}: ${cards === null ? text.crater : text.empty}`;
  const order = charactersOf(cards).map((character) => text.characters[character]);
  const listed = cards ? `${text.comma}${text.bottomToTop}: ${order.join(text.comma)}` : '';
  return `${name}: ${text.pieces(kind, count)}${listed}`;
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The whole trips that a Hawalis move makes round the mover's two rows. */
export function roundsOf({ kind, layout }: GameState, events: GameEvent[]): number {
  const drops = kind === 'hawalis' ? eventsOf(events, 'drop').length : 0;
  return Math.floor(drops / layout.south.holes.length);
}

/** Where the sowing ends, and what it earns. */
export function describeSowing(state: GameState, events = state.events): string {
  const { kind } = state;
  const text = boardText();
  const [endless] = eventsOf(events, 'endless');
  if (endless) return text.endless(endless.period);
  const { end, captures } = landmarks(events);
  const laps = eventsOf(events, 'lift', 'relay').length;
  const places = captures.map((place) => shortName(kind, place)).join(text.and);
  return sentences(
    end && text.ends(shortName(kind, end), laps, roundsOf(state, events)),
    captures.length > 0 && text.takes(total(captures), places),
    eventsOf(events, 'move-again').length > 0 && text.again,
  );
}

/** What the die's action does to the board; empty if nothing. */
export function describeEffects(events: GameEvent[]): string {
  const text = boardText();
  const [crater] = eventsOf(events, 'vaporise');
  const deaths = total(eventsOf(events, 'death'));
  const transfers = eventsOf(events, 'transfer');
  const target = transfers[0] && destination(transfers[0]);
  return sentences(
    crater && text.cratered(placeName('kalawacki', crater)),
    deaths > 0 && text.leave(deaths),
    target && text.moveTo(total(transfers), placeName('kalawacki', target)),
  );
}

/** The card that was sown last. */
export function actorOf(events: GameEvent[]): Character | undefined {
  return charactersOf(landmarks(events).end?.cards)[0];
}

export function describeThrow(state: GameState): string {
  const { events } = state;
  const text = boardText();
  const face = eventsOf(events, 'die')[0]?.face;
  const actor = actorOf(events);
  if (!face || !actor) return '';
  const effect = effectOf(state, actor, face);
  if (effect === 'nothing') return sentences(text.face(face), text.idles(text.characters[actor]));
  const deed = text.deed(actor, effect);
  const effects = describeEffects(events) || text.noEffect;
  return sentences(text.face(face), text.acts(text.characters[actor], deed), effects);
}

export function describeOpening({ events }: GameState): string {
  const [pass] = eventsOf(events, 'pass');
  const { from } = landmarks(events);
  if (pass) return boardText().passes(pass.side);
  return from ? boardText().plays(from.side, from.hole) : '';
}

function describeLeftovers({ events }: GameState): string {
  const [sweep] = eventsOf(events, 'sweep');
  if (!sweep?.to_side) return '';
  return sweep.to_side === sweep.side ? boardText().swept : boardText().sweptBy(sweep.to_side);
}

/** The whole of the last move; empty before the first. */
export function describeMove(state: GameState): string {
  const parts = [describeOpening, describeSowing, describeThrow, describeLeftovers];
  return sentences(...parts.map((describe) => describe(state)));
}
