// The seats that this browser holds. A token is kept here and sent to the server, and goes nowhere else.
import { opponent, type Side, SIDES } from '../core/types';
import { newGame, type SavedGame, saveGame } from '../storage/games';
import { askToPersist, readObject, removeStored, storedKeys, writeObject } from '../storage/local';
import { playText, roomText } from '../strings';
import { warn } from '../ui/notices';
import { lineOfRoom, type Room, type SeatedRoom } from './api';

const PREFIX = 'duru.seat.';
const PLAYER_KEY = 'duru.player';
const VERSION = 1;

export interface RoomSeat {
  id: string;
  side: Side;
  token: string;
  /** As the room was last seen: when it will expire, whether it was over, and had a rematch. */
  expires: number;
  over?: boolean;
  rematched?: boolean;
}

export function loadSeat(id: string): RoomSeat | undefined {
  const seat = readObject(PREFIX + id);
  const sound =
    seat?.version === VERSION &&
    SIDES.includes(seat.side as Side) &&
    typeof seat.token === 'string' &&
    typeof seat.expires === 'number';
  return sound ? ({ ...seat, id } as RoomSeat) : undefined;
}

function saveSeat(seat: RoomSeat): boolean {
  return writeObject(PREFIX + seat.id, { ...seat, version: VERSION });
}

export function listSeats(): RoomSeat[] {
  return storedKeys(PREFIX).flatMap((key) => loadSeat(key.slice(PREFIX.length)) ?? []);
}

export function takeSeat({ id, side, token, expires }: SeatedRoom): void {
  askToPersist();
  if (!saveSeat({ id, side, token, expires })) warn(roomText().seatNotSaved);
}

/** Another tab may have stored a newer token meanwhile, and that one stays. */
export function forgetSeat({ id, token }: RoomSeat): void {
  if (loadSeat(id)?.token === token) removeStored(PREFIX + id);
}

/** The players as this browser shows them. */
export function playersOf(room: Room): SavedGame['players'] {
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

export function playerName(): string {
  const name = readObject(PLAYER_KEY)?.name;
  return typeof name === 'string' ? name : '';
}

export function keepPlayerName(name: string): void {
  writeObject(PLAYER_KEY, { version: VERSION, name });
}
