// From the library's JSON of a game, as docs/notation.md describes it, to the page's GameState.
import { type GameEvent, type GameState, type Layout, type Side, STORE } from './types';

interface SideJson {
  holes: { name: string; count: number; cards?: string; vaporised?: boolean }[];
  store: number | null;
}

interface EventJson {
  side?: Side;
  hole?: number;
  to_side?: Side;
  to_hole?: number;
}

export interface GameJson
  extends Pick<GameState, 'kind' | 'game' | 'start' | 'position' | 'turn' | 'result' | 'reason'> {
  board: Record<Side, SideJson>;
  legal: { move: string; needs_die: boolean; endless: boolean }[];
  played: string[];
  played_by: Side[];
  events: EventJson[];
}

function readSide({ holes, store }: SideJson): Layout[Side] {
  return {
    holes: holes.map(({ name, count, cards = '', vaporised }) => ({
      name,
      count,
      cards: vaporised ? null : cards,
    })),
    store: store ?? 0,
  };
}

/** The library numbers holes, and the page names them. */
function readEvent(layout: Layout, event: EventJson): GameEvent {
  const name = (side?: Side, hole?: number) =>
    side && hole !== undefined ? (layout[side].holes[hole]?.name ?? STORE) : undefined;
  return {
    ...event,
    hole: name(event.side, event.hole),
    to_hole: name(event.to_side, event.to_hole),
  } as GameEvent;
}

export function readState(json: GameJson): GameState {
  const { kind, game, start, position, turn, result, reason, board } = json;
  const layout = { south: readSide(board.south), north: readSide(board.north) };
  return {
    ...{ kind, game, start, position, turn, result, reason, layout },
    moves: json.legal.map(({ move, needs_die, endless }) => ({
      text: move,
      needsDie: needs_die,
      endless,
    })),
    played: json.played_by.map((side, ply) => ({ move: json.played[ply] ?? '', side })),
    events: json.events.map((event) => readEvent(layout, event)),
  };
}
