// Games, as the page sees them.
import { CHARACTERS, GAMES, LEVELS, type REASONS } from './facts';

export { CHARACTERS, LEVELS };

export type Kind = (typeof GAMES)[number]['kind'];
/** In the order that they are shown, which begins with the two that are least known. */
export const KINDS = [...new Set<Kind>(['hawalis', 'kalawacki', ...GAMES.map(({ kind }) => kind)])];

export const SIDES = ['south', 'north'] as const;
export type Side = (typeof SIDES)[number];

export type Character = (typeof CHARACTERS)[number];

export type Level = (typeof LEVELS)[number];

export type Result = Side | 'draw';
export type Reason = (typeof REASONS)[number];

/** The rules in play. `game` is a spec, as the library writes it. */
export interface Rules {
  kind: Kind;
  game: string;
}

/** A game as the library is asked about it: where it began, and the moves since. */
export interface Line {
  game: string;
  start: string | null;
  moves: readonly string[];
  /** A resignation or agreement after the last move. */
  declared?: Result | null;
}

export interface Hole {
  /** Also the move that lifts it. */
  name: string;
  count: number;
  /** Bottom first. Empty outside Kalawacki, and null for a crater. */
  cards: string | null;
}

export type Layout = Record<Side, { holes: Hole[]; store: number }>;

export interface Move {
  text: string;
  needsDie: boolean;
  endless: boolean;
}

export interface GameState extends Rules {
  start: string | null;
  position: string;
  turn: Side;
  result: Result | null;
  reason: Reason | null;
  layout: Layout;
  moves: Move[];
  played: { move: string; side: Side }[];
  /** The last move's. */
  events: GameEvent[];
}

export const STORE = 'store';
export const PASS = 'pass';

/** A hole, by its name, or a store. */
export interface Place {
  side: Side;
  hole: string;
}

interface Counters extends Place {
  count: number;
  cards?: string;
}

export type GameEvent =
  | ({ type: 'lift' | 'relay' | 'drop' } & Counters)
  | ({ type: 'capture' | 'sweep'; to_side?: Side; to_hole?: string } & Counters)
  | ({ type: 'death'; index: number } & Counters)
  | ({ type: 'transfer'; index: number; to_side: Side; to_hole: string } & Counters)
  | ({ type: 'action'; cards: Character; face: number } & Place)
  | ({ type: 'vaporise' } & Place)
  | { type: 'die'; side: Side; face: number }
  | { type: 'move-again' | 'pass'; side: Side }
  | { type: 'endless'; period: number }
  | { type: 'end' };

/** How the side to move stands. */
export interface Standing {
  score: number;
  /** Whether the score is exact. */
  proved: boolean;
  /** The result, if that is proved. In Kalah it may be while the score is still an estimate. */
  value: 'win' | 'draw' | 'loss' | null;
}

export interface EngineLine extends Standing {
  move: string;
  line: string[];
  /** Kalawacki: the score after each face of the die, from 1, if the move throws it. */
  faces: number[] | null;
}

export interface Analysis {
  best: string | null;
  depth: number;
  nodes: number;
  lines: EngineLine[];
  /** The rules that the net was fitted to, if they are not the game's. */
  other_rules: string | null;
}

export function usualRules(kind: Kind): Rules {
  return { kind, game: kind };
}

export function opponent(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

export function charactersOf(cards: string | null | undefined): Character[] {
  return Array.from(cards ?? '') as Character[];
}

/** The line that leads to `state`, or to its first `plies` moves. */
export function lineOf(state: GameState, plies?: number): Line {
  const moves = state.played.slice(0, plies).map(({ move }) => move);
  return { game: state.game, start: state.start, moves };
}

export function extended(line: Line, ...moves: string[]): Line {
  return { ...line, moves: [...line.moves, ...moves] };
}

/** A game before its first move: from `start`, or else from its usual position. */
export function freshLine(game: string, start: string | null = null): Line {
  return { game, start, moves: [] };
}

/** Whether the moves of `whole` begin with all those of `part`. */
export function beginsWith(whole: GameState, part: GameState): boolean {
  return part.played.every(({ move }, ply) => move === whole.played[ply]?.move);
}

export function withoutDie(move: string): string {
  return move.split(':')[0] ?? move;
}
