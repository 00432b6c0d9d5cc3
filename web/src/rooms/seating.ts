// What a room, as the server describes it, means for this browser's seats and saved games.
import { opponent, type Side } from '../core/types';
import { newGame, type Players, type SavedGame, saveGame } from '../storage/games';
import { askToPersist } from '../storage/local';
import { loadSeat, saveSeat } from '../storage/seats';
import { playText, roomText } from '../strings';
import { warnOfLoss } from '../ui/notices';
import { lineOfRoom, type Room, type SeatedRoom } from './api';

export function takeSeat({ id, side, token, expires }: SeatedRoom): void {
  askToPersist();
  if (!saveSeat({ id, side, token, expires })) warnOfLoss(roomText().seatNotSaved);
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
  const player = (side: Side) => ({ name: room.players[side]?.name ?? '' });
  const players = { south: player('south'), north: player('north') };
  const game = newGame(room.kind, lineOfRoom(room), players);
  return { ...game, id: `room-${room.id}`, started: room.created * 1000, result: room.result };
}

/** Keeps a player's finished game, which outlives the room, and carries the seat to a rematch. */
export function noteRoom(room: Room): void {
  const seat = loadSeat(room.id);
  if (!seat) return;
  const { expires, result, rematch } = room;
  if (result && !seat.over && room.played.length > 0) saveGame(gameOfRoom(room));
  if (rematch && !seat.rematched && !loadSeat(rematch)) {
    saveSeat({ id: rematch, side: opponent(seat.side), token: seat.token, expires });
  }
  saveSeat({ ...seat, expires, over: Boolean(result), rematched: Boolean(rematch) });
}
