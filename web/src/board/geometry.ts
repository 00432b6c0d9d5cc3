// Where each hole sits on the board's grid, which has five rows. The middle one divides the sides.
//
//        Hawalis                 Kalah and Kalawacki
//   1    <  <  <                 (the far store, on a phone)
//   2    >  >  >                 <  <  <
//   3    -------                 -------
//   4    <  <  <                 >  >  >
//   5    >  >  >                 (the near store)
import { isClockwise } from '../core/specs';
import type { Kind, Rules } from '../core/types';

export type Direction = 'left' | 'right' | 'up' | 'down';

export interface Spot {
  row: number;
  column: number;
  /** Towards the hole that is sown next. */
  next: Direction;
}

const ROWS = 5;
const OPPOSITE = { left: 'right', right: 'left', up: 'down', down: 'up' } as const;

export function columnsOf(kind: Kind, holes: number): number {
  return kind === 'hawalis' ? holes / 2 : holes;
}

function nearSpot(kind: Kind, columns: number, index: number): Spot {
  if (kind !== 'hawalis') return { row: 4, column: index + 1, next: 'right' };
  const turning = index % columns === columns - 1;
  return index < columns
    ? { row: 5, column: index + 1, next: turning ? 'up' : 'right' }
    : { row: 4, column: 2 * columns - index, next: turning ? 'down' : 'left' };
}

function mirrored({ row, column, next }: Spot, columns: number): Spot {
  const sideways = next === 'left' || next === 'right';
  return { row, column: columns + 1 - column, next: sideways ? OPPOSITE[next] : next };
}

/** The far side is the near one turned half round, so that both sow the same way round. */
export function spotOf(rules: Rules, columns: number, index: number, near: boolean): Spot {
  const anticlockwise = nearSpot(rules.kind, columns, index);
  const spot = isClockwise(rules) ? mirrored(anticlockwise, columns) : anticlockwise;
  if (near) return spot;
  return { row: ROWS + 1 - spot.row, column: columns + 1 - spot.column, next: OPPOSITE[spot.next] };
}

/** How far `to` lies from `from` straight along `direction`; 0 or less if it does not. */
export function distanceAlong(direction: Direction, from: Spot, to: Spot): number {
  const across = from.row === to.row ? to.column - from.column : 0;
  const down = from.column === to.column ? to.row - from.row : 0;
  return { right: across, left: -across, down, up: -down }[direction];
}
