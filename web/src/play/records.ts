// Record files, in and out. The library reads and writes them.
import { lineArguments, rulesWorker } from '../core/rules';
import type { Kind, Line, Result } from '../core/types';
import { newGame, type Player, type SavedGame, saveGame } from '../storage/games';
import { playText } from '../strings';
import { saveFile } from '../ui/files';
import { PlainError } from '../ui/notices';

const MOST_MEGABYTES = 2;

interface ReadGame {
  kind: Kind;
  line: Line;
  result: Result | null;
  south: string | null;
  north: string | null;
  /** Indexed by the number of moves that they follow. */
  comments: string[];
  text: string;
}

async function readRecords(bytes: Uint8Array): Promise<{ games: ReadGame[]; faults: string[] }> {
  const { games } = await rulesWorker.call<{ games: (ReadGame | { fault: string })[] }>(
    'records_read',
    bytes,
  );
  return {
    games: games.flatMap((game) => ('fault' in game ? [] : game)),
    faults: games.flatMap((game) => ('fault' in game ? game.fault : [])),
  };
}

export interface Imported {
  ids: string[];
  /** The library's message for each game that it could not read. */
  faults: string[];
  allSaved: boolean;
}

export async function importFile(file: File): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new PlainError(playText().tooLarge(MOST_MEGABYTES));
  const { games, faults } = await readRecords(new Uint8Array(await file.arrayBuffer()));
  if (games.length + faults.length === 0) throw new PlainError(playText().emptyFile);
  const now = Date.now();
  const imported = games.map(({ kind, line, result, south, north, text }, index) => {
    const game = newGame(kind, line, {
      south: { name: south ?? '' },
      north: { name: north ?? '' },
    });
    return { ...game, result, record: text, updated: now - index }; // listed in the file's order
  });
  return {
    ids: imported.map(({ id }) => id),
    faults,
    allSaved: imported.map(saveGame).every(Boolean),
  };
}

export interface Annotations {
  moves: readonly string[];
  comments: readonly string[];
  /** Whether the record came with a result that its board does not show. */
  declares: boolean;
}

export async function annotationsOf({ record }: SavedGame): Promise<Annotations> {
  const [game] = record ? (await readRecords(new TextEncoder().encode(record))).games : [];
  const declares = Boolean(game?.line.declared);
  return { moves: game?.line.moves ?? [], comments: game?.comments ?? [], declares };
}

/** The comments that still apply, now that `moves` have been played. */
export function commentsFor(moves: readonly string[], annotations: Annotations): readonly string[] {
  const parting = moves.findIndex((move, ply) => move !== annotations.moves[ply]);
  return parting < 0 ? annotations.comments : annotations.comments.slice(0, parting + 1);
}

/** Names in records do not change with the page's language. */
function recordName(player: Player): string {
  return 'level' in player ? `duru level ${player.level}` : player.name || 'Guest';
}

function recordDate(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('.');
}

async function recordOf(game: SavedGame): Promise<string> {
  const { south, north } = game.players;
  const tags = [recordName(south), recordName(north), recordDate(game.started)];
  const original = new TextEncoder().encode(game.record);
  const written = await rulesWorker.call<{ text: string }>(
    'record_write',
    ...lineArguments(game),
    ...tags,
    original,
  );
  return written.text;
}

/** A game whose moves cannot be replayed does not hold back the others. */
export async function exportGames(games: SavedGame[]): Promise<void> {
  const tries = await Promise.allSettled(games.map(recordOf));
  const records = tries.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  const failures = tries.filter((one) => one.status === 'rejected');
  if (records.length === 0) throw failures[0]?.reason;
  const only = games.length === 1 ? games[0] : undefined;
  const name = `${only?.kind ?? 'duru'}-${recordDate(only?.started ?? Date.now())}`;
  saveFile(`${name.replaceAll('.', '-')}.pgn`, 'application/x-chess-pgn', records.join('\n'));
  if (failures.length > 0) throw new PlainError(playText().unreadable(failures.length));
}
