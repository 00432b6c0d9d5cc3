// The engine. It thinks in short slices, each asked for from here, so stopping it is just not
// asking for the next. There is one engine: abort a search before starting another.
import { lineArguments, randomSeed } from '../core/rules';
import { type Analysis, type GameState, type Kind, type Level, lineOf } from '../core/types';
import { LibraryWorker } from '../core/worker';
import { download } from '../storage/downloads';
import { appText } from '../strings';
import { toast } from '../ui/notices';
import { unlessAborted } from '../ui/tasks';

const SLICE_SECONDS = 0.05;
/** The lower levels stop at a number of nodes, so that they are as strong on any device. */
const FULL_STRENGTH_SECONDS = 2;
const GOALS = { move: 0, analysis: 1 };

export const engineWorker = new LibraryWorker();

export interface Progress extends Analysis {
  /** Nothing is left to learn, or the level's budget is spent. */
  done: boolean;
  /** The book promises a proof that has not been found yet. */
  wants_time: boolean;
}

/** A game's "book" is what the first load leaves out: for Kalah, that is its solver's net. */
const BOOK_SETTERS: Partial<Record<Kind, string>> = {
  hawalis: 'engine_set_book',
  kalah: 'engine_set_kalah_net',
};
const downloads = new Map<Kind, Promise<Uint8Array | null>>();
/** The worker's count of restarts when it was given each book. */
const given = new Map<Kind, number>();

/** Undefined if the game has none. Null if it cannot be had just now; the next call tries again. */
function fetchBook({ kind, game }: GameState): Promise<Uint8Array | null> | undefined {
  const file = LATER_DATA[kind === 'hawalis' ? game : kind]; // other boards have no book
  if (!file) return undefined;
  const forget = () => {
    downloads.delete(kind);
    return null;
  };
  if (!downloads.has(kind)) downloads.set(kind, download(file.url, file.integrity).catch(forget));
  return downloads.get(kind);
}

/** Fetches the game's book ahead of need. It is then there offline too. */
export function prefetchBook(state: GameState): void {
  void fetchBook(state);
}

/** This ends any search in hand, so it is done only just before starting one. */
export async function giveBook(state: GameState, signal: AbortSignal): Promise<void> {
  const setter = BOOK_SETTERS[state.kind];
  if (!setter || given.get(state.kind) === engineWorker.restarts) return;
  const bytes = await fetchBook(state);
  signal.throwIfAborted();
  if (bytes === null) toast(appText().noBook);
  if (!bytes) return;
  await engineWorker.call(setter, bytes);
  given.set(state.kind, engineWorker.restarts);
}

/** Yields after each slice, until the search is done or the caller has had enough. */
export async function* search(
  state: GameState,
  level: Level,
  goal: keyof typeof GOALS,
  signal: AbortSignal,
): AsyncGenerator<Progress> {
  if (level === 'max') await giveBook(state, signal);
  signal.throwIfAborted();
  const line = lineArguments(lineOf(state));
  await unlessAborted(
    signal,
    engineWorker.call('engine_start', ...line, level, GOALS[goal], randomSeed()),
  );
  for (;;) {
    const slice = engineWorker.call<Progress>('engine_run', SLICE_SECONDS);
    const progress = await unlessAborted(signal, slice);
    yield progress;
    signal.throwIfAborted();
    if (progress.done) return;
  }
}

/** The move that `level` plays, without its die. */
export async function chooseMove(
  state: GameState,
  level: Level,
  signal: AbortSignal,
): Promise<string> {
  let best: string | null = null;
  let seconds = 0;
  for await (const progress of search(state, level, 'move', signal)) {
    best = progress.best;
    seconds += SLICE_SECONDS;
    if (level === 'max' && seconds >= FULL_STRENGTH_SECONDS && !progress.wants_time) break;
  }
  if (best === null) throw new Error('the engine found no move');
  return best;
}
