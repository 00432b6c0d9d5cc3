// Saved games. Each has a key of its own, so that two tabs, or one damaged entry, spoil nothing else.
import { randomSeed } from '../core/rules';
import {
  type Kind,
  KINDS,
  type Level,
  LEVELS,
  type Line,
  type Result,
  type Side,
  SIDES,
} from '../core/types';
import { persistQuietly } from './browser';
import { type Fields, Format } from './format';
import { canStore, removeStored, storedKeys, writeStored } from './local';

export const PREFIX = 'duru.game.';
const RESERVE_KEY = 'duru.reserve';
const RESERVE_SIZE = 200_000;
const FORMAT = new Format<SavedGame>(1, isSound);

/** The computer at a level, or a person. In a game from a room, `own` marks the one who sat here. */
export type Player = { level: Level } | { name: string; own?: boolean };
export type Players = Record<Side, Player>;

export interface SavedGame extends Line {
  id: string;
  kind: Kind;
  players: Players;
  /** The moves that were taken back, in the order of play. */
  undone: readonly string[];
  /** The die's. */
  seed: number;
  /** Times are in milliseconds since 1970. */
  started: number;
  updated: number;
  result: Result | null;
  /** An imported game as it was read, with its tags, comments and variations. */
  record?: string;
}

export function newId(): string {
  return Date.now().toString(36) + randomSeed().toString(36);
}

export function newGame(kind: Kind, line: Line, players: Players): SavedGame {
  const now = Date.now();
  return {
    ...line,
    id: newId(),
    kind,
    players,
    undone: [],
    seed: randomSeed(),
    started: now,
    updated: now,
    result: null,
  };
}

function isPlayer(value: unknown): boolean {
  const player = (value ?? {}) as Fields;
  return player.level === undefined
    ? typeof player.name === 'string'
    : LEVELS.includes(player.level as Level);
}

function isSound(game: Fields): boolean {
  const isMoves = (list: unknown) =>
    Array.isArray(list) && list.every((move) => typeof move === 'string');
  const isTime = (time: unknown) =>
    typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
  const isResult = (result: unknown) => [...SIDES, 'draw', null].includes(result as string | null);
  const players = (game.players ?? {}) as Fields;
  return (
    KINDS.includes(game.kind as Kind) &&
    [game.game, game.start ?? '', game.record ?? ''].every((text) => typeof text === 'string') &&
    [game.moves, game.undone].every(isMoves) &&
    [game.started, game.updated].every(isTime) &&
    [game.result, game.declared ?? null].every(isResult) &&
    typeof game.seed === 'number' &&
    SIDES.every((side) => isPlayer(players[side]))
  );
}

export function loadGame(id: string): SavedGame | undefined {
  const game = FORMAT.read(PREFIX + id);
  return game && { ...game, id };
}

export function parseGame(text: string): SavedGame | undefined {
  return FORMAT.parse(text);
}

/** Returns whether the game will outlast the page. */
export function saveGame(game: SavedGame): boolean {
  if (game.moves.length > 0) persistQuietly();
  return FORMAT.write(PREFIX + game.id, game);
}

/**
 * Saves the first so many games as fit, leaving room to go on playing. Where storage is forbidden,
 * all are added, but do not last.
 */
export function addGames(games: SavedGame[]): { added: number; lasting: boolean } {
  const lasting = canStore();
  writeStored(RESERVE_KEY, ' '.repeat(RESERVE_SIZE));
  const refused = games.find((game) => !saveGame(game) && lasting);
  if (refused) deleteGame(refused.id);
  removeStored(RESERVE_KEY);
  return { added: refused ? games.indexOf(refused) : games.length, lasting };
}

export function deleteGame(id: string): void {
  removeStored(PREFIX + id);
}

/** Calls `listener` when another tab saves this game. */
export function watchGame(
  id: string,
  lifetime: AbortSignal,
  listener: (game: SavedGame) => void,
): void {
  const check = ({ key }: StorageEvent) => {
    const game = key === PREFIX + id && loadGame(id);
    if (game) listener(game);
  };
  addEventListener('storage', check, { signal: lifetime });
}

/** A game that was opened and left at once is not worth listing. */
function isUntouched({ moves, undone, start, record, result }: SavedGame): boolean {
  return moves.length + undone.length === 0 && !start && !record && !result;
}

function loadAll(): (SavedGame | undefined)[] {
  return storedKeys(PREFIX).map((key) => loadGame(key.slice(PREFIX.length)));
}

/** The latest first. `damaged` counts entries that cannot be read, which are left as they are. */
export function listGames(): { games: SavedGame[]; damaged: number } {
  const all = loadAll();
  const sound = all.filter((game) => game !== undefined);
  const games = sound.filter((game) => !isUntouched(game)).sort((a, b) => b.updated - a.updated);
  return { games, damaged: all.length - sound.length };
}

export function forgetUntouchedGames(): void {
  const dayAgo = Date.now() - 24 * 60 * 60 * 1000;
  for (const game of loadAll()) {
    if (game && isUntouched(game) && game.updated < dayAgo) deleteGame(game.id);
  }
}
