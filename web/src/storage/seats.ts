// The seats that this browser holds. A token is kept here and sent to the server, and goes nowhere else.
import { type Side, SIDES } from '../core/types';
import { type Fields, Format } from './format';
import { removeStored, storedKeys } from './local';
import { forgetRoom } from './rooms';

const PREFIX = 'duru.seat.';
const FORMAT = new Format<RoomSeat>(1, isSound);

export interface RoomSeat {
  id: string;
  side: Side;
  token: string;
  /** As the room was last seen: when it will expire, whether it was over, and had a rematch. */
  expires: number;
  over?: boolean;
  rematched?: boolean;
}

function isSound({ side, token, expires }: Fields): boolean {
  return SIDES.includes(side as Side) && typeof token === 'string' && typeof expires === 'number';
}

export function loadSeat(id: string): RoomSeat | undefined {
  const seat = FORMAT.read(PREFIX + id);
  return seat && { ...seat, id };
}

/** Returns whether the seat will outlast the page. */
export function saveSeat(seat: RoomSeat): boolean {
  return FORMAT.write(PREFIX + seat.id, seat);
}

export function listSeats(): RoomSeat[] {
  return storedKeys(PREFIX).flatMap((key) => loadSeat(key.slice(PREFIX.length)) ?? []);
}

/** Another tab may have stored a newer token meanwhile, and that one stays. */
export function forgetSeat({ id, token }: RoomSeat): void {
  if (loadSeat(id)?.token !== token) return;
  removeStored(PREFIX + id);
  forgetRoom(id);
}
