// The rules. They have a worker to themselves, so that they never wait for a search.
import { fairStartsOf } from './specs';
import { readState } from './state';
import type { GameState, Line } from './types';
import type { Argument } from './wasm';
import { LibraryWorker } from './worker';

export const rulesWorker = new LibraryWorker();

/** A line as src/wasm/line.h takes it. */
export function lineArguments(line: Line): Argument[] {
  return [line.game, line.start, line.moves.join(','), line.declared ?? null];
}

export async function stateOf(line: Line): Promise<GameState> {
  return readState(await rulesWorker.call('game_state', ...lineArguments(line)));
}

/** Plays `move` after `line`. A die that it lacks is thrown from `seed`, which undo cannot reroll. */
export async function stateAfter(line: Line, move: string, seed: number): Promise<GameState> {
  return readState(await rulesWorker.call('game_after', ...lineArguments(line), move, seed));
}

export async function shuffledSpec(): Promise<string> {
  return (await rulesWorker.call<{ game: string }>('game_shuffled', randomSeed())).game;
}

/** Null if the spec has none. */
export function randomFairStart(game: string): string | null {
  const starts = fairStartsOf(game);
  return starts[randomSeed() % starts.length] ?? null;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
