import { type Level, opponent, type Side } from '../core/types';
import type { Player, Players } from '../storage/games';
import { appText, playText } from '../strings';

export const SEATS = ['south', 'north', 'both'] as const;
/** Which sides are played by people. */
export type Seat = (typeof SEATS)[number];

export function seatPlayers(seat: Seat, level: Level): Players {
  const player = (side: Side): Player => (seat === opponent(side) ? { level } : { name: '' });
  return { south: player('south'), north: player('north') };
}

export function levelOf(player: Player): Level | undefined {
  return 'level' in player ? player.level : undefined;
}

export function seatOf({ south, north }: Players): Seat {
  if ('level' in north || 'own' in south) return 'south';
  return 'level' in south || 'own' in north ? 'north' : 'both';
}

export function playerName(players: Players, side: Side): string {
  const player = players[side];
  if ('level' in player) return playText().engine(player.level);
  return player.name || (seatOf(players) === side ? playText().you : appText().sides[side]);
}
