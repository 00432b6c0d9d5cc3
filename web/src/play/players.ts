import { type Level, opponent, type Side } from '../core/types';
import type { Player, SavedGame } from '../storage/games';
import { appText, playText } from '../strings';
import { fill, h } from '../ui/dom';
import { icon } from '../ui/icons';

type Players = SavedGame['players'];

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
  if (levelOf(north)) return 'south';
  return levelOf(south) ? 'north' : 'both';
}

export function playerName(players: Players, side: Side): string {
  const player = players[side];
  if ('level' in player) return playText().engine(player.level);
  return player.name || (seatOf(players) === side ? playText().you : appText().sides[side]);
}

/** Fills the strip that names a player. `status` is shown while it is their turn. */
export function drawPlayer(
  strip: HTMLElement,
  players: Players,
  side: Side,
  status?: string,
): void {
  const name = playerName(players, side);
  const sideName = appText().sides[side];
  strip.classList.toggle('active', status !== undefined);
  fill(
    strip,
    icon(levelOf(players[side]) ? 'computer' : 'person'),
    h('bdi', { class: 'player-name' }, name),
    name !== sideName && h('span', { class: 'muted' }, sideName),
    status !== undefined && h('span', { class: 'status' }, status),
  );
}
