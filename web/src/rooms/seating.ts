// What a room, as the server describes it, means for this browser's seats and saved games.
import { opponent, type Side } from '../core/types';
import { persistQuietly } from '../storage/browser';
import { newGame, type Players, type SavedGame, saveGame } from '../storage/games';
import { forgetRoom, loadRoom, type Room, saveRoom } from '../storage/rooms';
import { loadSeat, type RoomSeat, saveSeat } from '../storage/seats';
import { playText, roomText } from '../strings';
import { warnOfLoss } from '../ui/notices';
import { askRoom, isRefusal, lineOfRoom, type SeatedRoom } from './api';

/** Whether the token still has a seat in the room, which a code may have moved elsewhere. */
export async function holds({ id, token }: Pick<RoomSeat, 'id' | 'token'>): Promise<boolean> {
  try {
    await askRoom(id, 'seat', undefined, token);
    return true;
  } catch (error) {
    if (isRefusal(error, 'bad-token', 'no-room')) return false;
    throw error;
  }
}

export async function takeSeat(seated: SeatedRoom): Promise<SeatedRoom> {
  const { id, side, token, expires, rematch } = seated;
  // A code moves a seat in one game. A rematch that was agreed before stays where it was.
  const rematched = rematch !== null && !(await holds({ id: rematch, token }));
  persistQuietly();
  if (!saveSeat({ id, side, token, expires, rematched })) warnOfLoss(roomText().seatNotSaved);
  return seated;
}

/** The players as this browser shows them. */
export function playersOf(room: Room): Players {
  const player = (side: Side) => {
    const seated = room.players[side];
    const unnamed = side === loadSeat(room.id)?.side ? playText().you : '';
    return { name: seated ? (seated.name ?? unnamed) : roomText().freeSeat };
  };
  return { south: player('south'), north: player('north') };
}

/** The room's game in the form of those kept on this device. */
export function gameOfRoom(room: Room): SavedGame {
  const player = (side: Side) => ({
    name: room.players[side]?.name ?? '',
    ...(side === loadSeat(room.id)?.side && { own: true }),
  });
  const players = { south: player('south'), north: player('north') };
  const game = newGame(room.kind, lineOfRoom(room), players);
  return { ...game, id: `room-${room.id}`, started: room.created * 1000, result: room.result };
}

/**
 * Keeps a player's finished game, which outlives the room, and carries the seat to a rematch.
 * `seen` is whether the player is looking at the board.
 */
export function noteRoom(room: Room, seen: boolean): void {
  const seat = loadSeat(room.id);
  if (!seat) return;
  const { expires, result, rematch } = room;
  if (result && !seat.over && room.played.length > 0) saveGame(gameOfRoom(room));
  if (result && seen) forgetRoom(room.id);
  else if (!result || !seat.over || loadRoom(room.id)) saveRoom(room);
  if (rematch && !seat.rematched && !loadSeat(rematch)) {
    saveSeat({ id: rematch, side: opponent(seat.side), token: seat.token, expires });
  }
  saveSeat({ ...seat, expires, over: Boolean(result), rematched: Boolean(rematch) });
}
