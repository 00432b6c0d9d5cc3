// The server's rooms, as docs/api.md describes them.
import type { Kind, Line, Reason, Result, Side } from '../core/types';
import { roomText } from '../strings';
import { PlainError } from '../ui/notices';

const PATIENCE_MS = 10_000;

export const OFFERS = ['takeback', 'draw', 'rematch'] as const;
export type Offer = (typeof OFFERS)[number];
export type OfferAction = 'offer' | 'accept' | 'decline' | 'withdraw';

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

/** The answer that gives a seat. */
export interface SeatedRoom extends Room {
  token: string;
  side: Side;
}

/** `code` is the API's name for the refusal, or 'unreachable' if the API gave no answer. */
export class RoomError extends PlainError {
  constructor(
    readonly code: string,
    reason = '',
  ) {
    const known: Partial<Record<string, string>> = roomText().errors;
    super(known[code] ?? roomText().refused(reason));
  }
}

export function isRefusal(error: unknown, ...codes: string[]): boolean {
  return error instanceof RoomError && codes.includes(error.code);
}

async function request<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
  const response = await fetch(`api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer as Answer;
  const { error = 'unreachable', reason } = (answer ?? {}) as { error?: string; reason?: string };
  throw new RoomError(error, reason);
}

function roomPath(id: string): string {
  return `rooms/${encodeURIComponent(id)}`;
}

export function fetchRoom(id: string): Promise<Room> {
  return request(roomPath(id));
}

export function eventsAddress(id: string): string {
  return `api/${roomPath(id)}/events`;
}

/** A GET, or with a body a POST, to one of a room's routes. */
export function askRoom<Answer = Room>(
  id: string,
  route: string,
  body?: object,
  token?: string,
): Promise<Answer> {
  return request(`${roomPath(id)}/${route}`, body, token);
}

export function createRoom(game: string, side: Side | 'random', name: string): Promise<SeatedRoom> {
  return request('rooms', { game, side, name });
}

export function claimSeat(code: string): Promise<SeatedRoom> {
  return request('claim', { code });
}

/** A static host serves the site's own host.json, which says no; `duru serve` has another.
 * Undefined if neither can be reached. */
export async function hostHasRooms(): Promise<boolean | undefined> {
  try {
    const host = (await (await fetch('host.json')).json()) as { rooms?: unknown };
    return host.rooms === true;
  } catch {
    return undefined;
  }
}

export function lineOfRoom({ game, start, played, result, reason }: Room): Line {
  return { game, start, moves: played, declared: reason === 'recorded' ? result : null };
}

export function isFull({ players }: Room): boolean {
  return Boolean(players.south && players.north);
}
