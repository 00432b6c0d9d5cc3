import { type GameState, type Level, opponent, type Side } from '../core/types';
import type { Player, SavedGame } from '../storage/games';
import { appText, boardText, playText } from '../strings';
import { type Child, fill, h } from '../ui/dom';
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

/** How many counters a side has left. In the other games, the stores on the board say as much. */
export function tallyOf({ kind, layout }: GameState, side: Side): Child {
  if (kind !== 'hawalis') return null;
  const count = layout[side].holes.reduce((sum, hole) => sum + hole.count, 0);
  const label = boardText().pieces(kind, count);
  const properties = { class: 'tally', 'data-kind': kind, role: 'img', 'aria-label': label };
  return h('span', properties, h('i', { class: 'pebble' }), String(count));
}

/** Fills the strip that names a player. `status` is shown while it is their turn. */
export function drawPlayer(
  strip: HTMLElement,
  players: Players,
  side: Side,
  status?: string,
  tally?: Child,
): void {
  const name = playerName(players, side);
  const sideName = appText().sides[side];
  strip.classList.toggle('active', status !== undefined);
  fill(
    strip,
    icon(levelOf(players[side]) ? 'computer' : 'person'),
    h('bdi', { class: 'player-name' }, name),
    name !== sideName && h('span', { class: 'muted' }, sideName),
    tally,
    status !== undefined && h('span', { class: 'status' }, status),
  );
}
