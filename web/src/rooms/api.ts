// The server's rooms, as docs/api.md describes them.
import type { Line, Side } from '../core/types';
import type { Room } from '../storage/rooms';
import type { SeatRequest } from '../storage/seat_requests';
import { roomText } from '../strings';
import { PlainError } from '../ui/notices';
import { pause } from '../ui/tasks';

const PATIENCE_MS = 10_000;
const RESEND_MS = 1500;

export type OfferAction = 'offer' | 'accept' | 'decline' | 'withdraw';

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

/** Whether the server has not had its say: the request may or may not have taken effect. */
export function isOutage(error: unknown): boolean {
  return isRefusal(error, 'unreachable', 'unavailable');
}

/** Sends a request that is safe to repeat, again and again, until the server answers it. */
export async function untilAnswered<Answer>(
  send: () => Promise<Answer>,
  lifetime: AbortSignal,
  onMiss?: () => unknown,
): Promise<Answer> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
    onMiss?.();
    await pause(RESEND_MS, lifetime);
    lifetime.throwIfAborted();
  }
}

async function request<Answer>(
  path: string,
  body?: object,
  { token, key }: { token?: string; key?: string } = {},
): Promise<Answer> {
  const response = await fetch(`api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
    },
    body: body ? JSON.stringify(body) : null,
    keepalive: document.hidden, // the page may be closing
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer as Answer;
  const { error = 'unreachable', reason } = (answer ?? {}) as { error?: string; reason?: string };
  throw new RoomError(error, reason);
}

export function roomPath(id: string): string {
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
  return request(`${roomPath(id)}/${route}`, body, { token });
}

export function askForSeat({ path, body, key }: SeatRequest): Promise<SeatedRoom> {
  return request(path, body, { key });
}

/** The seat that a code would move. */
export function lookUpCode(code: string): Promise<{ id: string; side: Side }> {
  return request('code', { code });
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
