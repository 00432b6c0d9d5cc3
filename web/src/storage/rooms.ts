// Each room as it was last seen, for when the server cannot be reached. It is kept until the player
// has seen the game's end.
import { type Kind, KINDS, type Reason, type Result, type Side } from '../core/types';
import { type Fields, Format } from './format';
import { removeStored } from './local';

const PREFIX = 'duru.room.';
const FORMAT = new Format<Room>(1, isSound);

export const OFFERS = ['takeback', 'draw', 'rematch'] as const;
export type Offer = (typeof OFFERS)[number];

/** The fields that the page uses. It works out the board for itself, from the moves. */
export interface Room {
  id: string;
  revision: number;
  link: string | null;
  /** Times are in seconds since 1970. */
  created: number;
  expires: number;
  players: Record<Side, { name: string | null; can_take_back: boolean } | null>;
  offers: Record<Offer, Side | null>;
  rematch: string | null;
  change: { type: string; side: Side; offer: Offer | null };
  game: string;
  kind: Kind;
  start: string | null;
  played: string[];
  turn: Side;
  result: Result | null;
  reason: Reason | null;
}

function isSound({
  kind,
  game,
  played,
  players,
  offers,
  change,
  revision,
  created,
}: Fields): boolean {
  return (
    KINDS.includes(kind as Kind) &&
    typeof game === 'string' &&
    Array.isArray(played) &&
    [players, offers, change].every((part) => part && typeof part === 'object') &&
    [revision, created].every(Number.isInteger)
  );
}

export function loadRoom(id: string): Room | undefined {
  return FORMAT.read(PREFIX + id);
}

/** The server's answer has more fields, a token perhaps among them, and those are left out. */
export function saveRoom(room: Room): void {
  const { id, revision, link, created, expires, players, offers, rematch, change } = room;
  const { game, kind, start, played, turn, result, reason } = room;
  const play = { game, kind, start, played, turn, result, reason };
  const table = { id, revision, link, created, expires, players, offers, rematch, change };
  FORMAT.write(PREFIX + id, { ...table, ...play });
}

export function forgetRoom(id: string): void {
  if (loadRoom(id)) removeStored(PREFIX + id);
}
