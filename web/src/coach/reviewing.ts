// The library's review, run in slices as a search is. docs/review.md describes the fields.
import { lineArguments } from '../core/rules';
import { type GameState, lineOf, type Side, type Standing } from '../core/types';
import { engineWorker, giveFiles, tablesFor } from '../play/engine';
import { unlessAborted } from '../ui/tasks';

const SLICE_SECONDS = 0.2;

export interface Judgement {
  /** Counted from 1. */
  ply: number;
  side: Side;
  move: string;
  best: string;
  mistake: boolean;
  proved: boolean;
  before: Standing;
  after: Standing;
  lost_by_choice: number;
  lost_to_die: number;
  remark: 'win-to-loss' | 'win-to-draw' | 'draw-to-loss' | 'costly' | 'lucky' | 'unlucky' | null;
}

export interface Totals {
  moves: number;
  proved: number;
  mistakes: number;
  lost_by_choice: number;
  lost_to_die: number;
}

export interface Review extends Record<Side, Totals> {
  done: boolean;
  /** The share of its time. */
  spent: number;
  other_rules: string | null;
  /** Empty until all have an estimate. */
  moves: Judgement[];
}

/** Judges the moves that led to `state`, but for the first `skipped`. 0 seconds are the usual. */
export async function* review(
  state: GameState,
  skipped: number,
  seconds: number,
  signal: AbortSignal,
): AsyncGenerator<Review> {
  await unlessAborted(signal, giveFiles(state, 'max', signal));
  const line = lineArguments(lineOf(state));
  const tables = tablesFor(state);
  await unlessAborted(signal, engineWorker.call('review_start', ...line, skipped, seconds));
  for (let done = false; !done; ) {
    signal.throwIfAborted();
    const slice = engineWorker.call<Review>('review_run', SLICE_SECONDS);
    const found = await unlessAborted(signal, slice);
    done = found.done;
    if (!done) tables.noteThought(SLICE_SECONDS);
    yield found;
  }
}

/** Whether the remark is about the player's choice, and not the die. */
export function isFault({ remark }: Judgement): boolean {
  return remark !== null && remark !== 'lucky' && remark !== 'unlucky';
}
