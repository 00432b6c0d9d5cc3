// Asking for a seat, so that it is not lost with the answer that gives it.
import {
  forgetRequest,
  listRequests,
  saveRequest,
  type SeatRequest,
} from '../storage/seat_requests';
import { loadSeat } from '../storage/seats';
import {
  askForSeat,
  isOutage,
  isRefusal,
  lookUpCode,
  RoomError,
  roomPath,
  type SeatedRoom,
} from './api';
import { holds, takeSeat } from './seating';

export function newRequest(path: string, body: SeatRequest['body']): SeatRequest {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { path, body, key };
}

/** One try. The request is kept until the server has granted or refused it. */
async function send(request: SeatRequest): Promise<SeatedRoom> {
  saveRequest(request);
  try {
    const seated = await takeSeat(await askForSeat(request));
    forgetRequest(request);
    return seated;
  } catch (error) {
    if (!isOutage(error) && !isRefusal(error, 'too-often', 'fault')) forgetRequest(request);
    throw error;
  }
}

export function unansweredJoin(id: string): SeatRequest | undefined {
  return listRequests().find(({ path }) => path === `${roomPath(id)}/join`);
}

export function joinRoom(id: string, name: string): Promise<SeatedRoom> {
  return send(unansweredJoin(id) ?? newRequest(`${roomPath(id)}/join`, { name }));
}

export async function claimSeat(typed: string): Promise<SeatedRoom> {
  const code = typed.toLowerCase().replace(/[\s-]/g, '');
  const unanswered = listRequests().find(({ body }) => body.code === code);
  if (unanswered) return send(unanswered);
  // A browser has one seat in a room, so to take the opponent's would lose it its own.
  const { id, side } = await lookUpCode(code);
  const own = loadSeat(id);
  if (own && own.side !== side && (await holds(own))) throw new RoomError('opponents-code');
  return send(newRequest('claim', { code }));
}

/** Tries once more for each seat that was asked for on an earlier screen, or an earlier visit. */
export async function resendRequests(): Promise<void> {
  await Promise.allSettled(listRequests().map(send));
}
