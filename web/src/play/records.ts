// Record files, in and out. The library reads and writes them.
import { lineArguments, rulesWorker } from '../core/rules';
import { type Kind, LEVELS, type Line, type Result } from '../core/types';
import { addGames, listGames, newGame, type Player, type SavedGame } from '../storage/games';
import { playText } from '../strings';
import { saveFile, utf8Of } from '../ui/files';
import { PlainError } from '../ui/notices';

const MOST_MEGABYTES = 2;

interface ReadGame {
  kind: Kind;
  line: Line;
  result: Result | null;
  south: string | null;
  north: string | null;
  date: string | null;
  /** Indexed by the number of moves that they follow. */
  comments: string[];
  text: string;
}

interface Messages {
  /** The library's, for each game that it could not read, and for each doubt about the others. */
  faults: string[];
  warnings: string[];
}

async function readRecords(bytes: Uint8Array): Promise<Messages & { games: ReadGame[] }> {
  const { games } = await rulesWorker.call<{
    games: (ReadGame | { fault: string } | { warning: string })[];
  }>('records_read', bytes);
  return {
    games: games.flatMap((game) => ('text' in game ? game : [])),
    faults: games.flatMap((game) => ('fault' in game ? game.fault : [])),
    warnings: games.flatMap((game) => ('warning' in game ? game.warning : [])),
  };
}

/** The inverse of `recordName`. A game between two engines is only to be looked at. */
function playerOf(name: string | null, other: string | null): Player {
  const levelIn = (text: string | null) => LEVELS.find((level) => text === recordName({ level }));
  const level = levelIn(other) ? undefined : levelIn(name);
  return level ? { level } : { name: name === recordName({ name: '' }) ? '' : (name ?? '') };
}

/** Noon on the day of a Date tag, or `now` if that is today or names no day. */
function timeOf(date: string | null, now: number): number {
  const [year = 0, month = 0, day = 0] = (date ?? '').split(/[-./]/).map(Number);
  const noon = new Date(year, month - 1, day, 12);
  const isDay = year > 999 && noon.getMonth() === month - 1 && noon.getDate() === day;
  return isDay && recordDate(noon.getTime()) !== recordDate(now) ? noon.getTime() : now;
}

function savedGameOf(
  { kind, line, result, south, north, date, text }: ReadGame,
  index: number,
  now: number,
): SavedGame {
  const players = { south: playerOf(south, north), north: playerOf(north, south) };
  const time = timeOf(date, now) - index; // a day's games are listed in the file's order
  return { ...newGame(kind, line, players), result, record: text, started: time, updated: time };
}

/** Those that are not kept already, tags, notes and all. A game that a file has twice is two games. */
async function unknownAmong(games: ReadGame[]): Promise<ReadGame[]> {
  const texts = new Set(games.map(({ text }) => text));
  const lines = new Set(games.map(({ line }) => line.moves.join()));
  const copies = new Map<string, number>();
  for (const game of listGames().games) {
    let text = game.record ?? '';
    if (!texts.has(text) && lines.has(game.moves.join()))
      text = await recordOf(game).catch(() => '');
    copies.set(text, (copies.get(text) ?? 0) + 1);
  }
  return games.filter(({ text }) => {
    const count = copies.get(text) ?? 0;
    copies.set(text, count - 1);
    return count <= 0;
  });
}

export interface Imported extends Messages {
  added: number;
  known: number;
  /** How many did not fit. */
  leftOut: number;
  /** Whether those that were added will outlast the page. */
  lasting: boolean;
}

export async function importFile(file: File): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new PlainError(playText().tooLarge(MOST_MEGABYTES));
  const { games, faults, warnings } = await readRecords(await utf8Of(file));
  if (games.length + faults.length + warnings.length === 0)
    throw new PlainError(playText().emptyFile);
  const fresh = await unknownAmong(games);
  const now = Date.now();
  const { added, lasting } = addGames(fresh.map((game, index) => savedGameOf(game, index, now)));
  const known = games.length - fresh.length;
  return { added, lasting, known, leftOut: fresh.length - added, faults, warnings };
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

export async function recordOf(game: SavedGame): Promise<string> {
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
