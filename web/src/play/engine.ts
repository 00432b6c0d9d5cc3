// The engine. It thinks in short slices, each asked for from here, so stopping it is just not
// asking for the next. There is one engine: abort a search before starting another.
import { GOALS } from '../core/facts';
import { lineArguments, randomSeed } from '../core/rules';
import { playsAsUsual } from '../core/specs';
import { type Analysis, type GameState, type Level, lineOf } from '../core/types';
import { LibraryWorker } from '../core/worker';
import { download } from '../storage/downloads';
import { appText } from '../strings';
import { toast } from '../ui/notices';
import { unlessAborted } from '../ui/tasks';
import { LargerTables } from './tables';

const SLICE_SECONDS = 0.05;
/** The lower levels stop at a number of nodes, so that they are as strong on any device. */
const FULL_STRENGTH_SECONDS = 2;

export const engineWorker = new LibraryWorker();

export interface Progress extends Analysis {
  /** Nothing is left to learn, or the level's budget is spent. */
  done: boolean;
  /** The book promises a proof that has not been found yet. */
  wants_time: boolean;
}

const downloads = new Map<string, Promise<Uint8Array | null>>();
/** The worker's count of restarts when it was given each file. */
const given = new Map<string, number>();

/** The files that `level` thinks with, of those that the first load leaves out. */
function filesFor(state: GameState, level: Level): string[] {
  const books = level === 'max' && playsAsUsual(state) ? [`${state.kind}.book`] : [];
  const names = [`${state.kind}.net`, ...books];
  return names.filter((name) => name in LATER_DATA);
}

/** Null if it cannot be had just now; the next call tries again. */
function fetchFile(name: string): Promise<Uint8Array | null> {
  const { url = name, integrity = '' } = LATER_DATA[name] ?? {};
  const forget = () => {
    downloads.delete(name);
    return null;
  };
  const bytes = downloads.get(name) ?? download(url, integrity).catch(forget);
  downloads.set(name, bytes);
  return bytes;
}

/** Fetches the game's net and book ahead of need. They are then there offline too. */
export function prefetchFiles(state: GameState): void {
  for (const name of filesFor(state, 'max')) void fetchFile(name);
}

let tables: LargerTables | undefined;

/** For a search at full strength that is about to start. */
export function tablesFor({ game }: GameState): LargerTables {
  if (tables?.areFor(game)) return tables;
  tables?.stop();
  return (tables = new LargerTables(engineWorker, game));
}

/** This ends any search in hand, so it is done only just before starting one. */
export async function giveFiles(state: GameState, level: Level, signal: AbortSignal) {
  const lacking = filesFor(state, level).filter(
    (name) => given.get(name) !== engineWorker.restarts,
  );
  const files = await Promise.all(lacking.map(fetchFile));
  for (const [index, name] of lacking.entries()) {
    const bytes = files[index];
    signal.throwIfAborted();
    if (!bytes) {
      toast(appText().noBook);
      continue;
    }
    await engineWorker.call(name.endsWith('.book') ? 'engine_set_book' : 'engine_add_nets', bytes);
    given.set(name, engineWorker.restarts);
  }
}

/** Yields after each slice, until the search is done or the caller has had enough. */
export async function* search(
  state: GameState,
  level: Level,
  goal: keyof typeof GOALS,
  signal: AbortSignal,
): AsyncGenerator<Progress> {
  await giveFiles(state, level, signal);
  signal.throwIfAborted();
  const line = lineArguments(lineOf(state));
  const larger = level === 'max' ? tablesFor(state) : undefined;
  await unlessAborted(
    signal,
    engineWorker.call('engine_start', ...line, level, GOALS[goal], randomSeed()),
  );
  for (;;) {
    const slice = engineWorker.call<Progress>('engine_run', SLICE_SECONDS);
    const progress = await unlessAborted(signal, slice);
    if (!progress.done) larger?.noteThought(SLICE_SECONDS);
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
