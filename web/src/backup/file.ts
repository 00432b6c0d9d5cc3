// One file with all that the page stores. Entries travel as the text they are, each with its own
// version, so a backup holds even what this page cannot read.
import { importProgress, KEY as PROGRESS_KEY } from '../coach/progress';
import { LibraryError } from '../core/worker';
import type { Fields } from '../storage/format';
import { loadGame, parseGame, PREFIX as GAME_PREFIX, type SavedGame } from '../storage/games';
import { isUnsaved, readStored, storedKeys, writeStored } from '../storage/local';
import { backupText } from '../strings';
import { saveFile } from '../ui/files';
import { PlainError } from '../ui/notices';

const FORMAT = 'duru-backup';
const VERSION = 1;
const PREFIX = 'duru.';
/** Several times what a browser lets a site store. */
const MOST_BYTES = 50e6;

export function saveBackup(): void {
  const keys = storedKeys(PREFIX).sort();
  const entries = Object.fromEntries(keys.map((key) => [key, readStored(key) ?? undefined]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1);
  saveFile(`${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`, 'application/json', text);
}

function isEntry(entry: [string, unknown]): entry is [string, string] {
  return entry[0].startsWith(PREFIX) && typeof entry[1] === 'string';
}

async function entriesOf(file: File): Promise<Map<string, string>> {
  const { notBackup, laterBackup } = backupText();
  if (file.size > MOST_BYTES) throw new PlainError(notBackup);
  const parsed: unknown = await new Response(file).json().catch(() => null);
  const { format, version, entries } = (parsed ?? {}) as Fields;
  if (format === FORMAT && Number(version) > VERSION) throw new PlainError(laterBackup);
  const list = entries && typeof entries === 'object' ? Object.entries(entries) : undefined;
  if (format !== FORMAT || version !== VERSION || !list?.every(isEntry))
    throw new PlainError(notBackup);
  return new Map(list);
}

/** Whether `earlier` is this game as it once was, and has nothing that it lacks. */
function grewFrom(game: SavedGame, earlier: SavedGame): boolean {
  const line = [...game.moves, ...game.undone];
  const sameEnd = game.result === earlier.result && game.moves.length === earlier.moves.length;
  return (
    [...earlier.moves, ...earlier.undone].every((move, ply) => move === line[ply]) &&
    (!earlier.result || sameEnd) &&
    (!earlier.record || earlier.record === game.record)
  );
}

/**
 * The key for a game of the backup, or undefined if it is here already. One that went another way
 * here gets a second key, and the same one each time.
 */
function keyForGame(key: string, game: SavedGame): string | undefined {
  if (readStored(key) === null) return key;
  const here = loadGame(key.slice(GAME_PREFIX.length));
  if (here && grewFrom(here, game)) return isUnsaved(key) && grewFrom(game, here) ? key : undefined;
  if (here && grewFrom(game, here)) return key;
  return keyForGame(`${key}-${game.updated.toString(36)}`, game);
}

/** Of any entry but a game, the one that is here stays. */
function keyFor(key: string, text: string): string | undefined {
  const game = key.startsWith(GAME_PREFIX) && parseGame(text);
  if (game) return keyForGame(key, game);
  const here = readStored(key);
  return here === null || (here === text && isUnsaved(key)) ? key : undefined;
}

export interface Restored {
  /** Those that were added, or brought up to date. */
  games: number;
  /** Entries that the browser had no room for. */
  unsaved: number;
  progressFault?: string;
}

async function mergeProgress(text: string): Promise<string | undefined> {
  try {
    await importProgress(new File([text], ''));
    return undefined;
  } catch (error) {
    if (error instanceof LibraryError) return error.message;
    throw error;
  }
}

/** Adds a backup to what is here. Restoring it again changes nothing. */
export async function restoreBackup(file: File): Promise<Restored> {
  const entries = await entriesOf(file);
  const progress = entries.get(PROGRESS_KEY);
  entries.delete(PROGRESS_KEY);
  const restored: Restored = { games: 0, unsaved: 0 };
  if (progress !== undefined) restored.progressFault = await mergeProgress(progress);
  // Games come last, so that a seat or a setting is not what a full browser loses.
  const isGame = (key: string) => Number(key.startsWith(GAME_PREFIX));
  for (const [name, text] of [...entries].sort(([a], [b]) => isGame(a) - isGame(b))) {
    const key = keyFor(name, text);
    if (key === undefined) continue;
    if (writeStored(key, text)) restored.games += isGame(key);
    else restored.unsaved++;
  }
  return restored;
}
