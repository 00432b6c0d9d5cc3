// The first screen's corner for games by link. On a static host it stays empty.
import { gameSummary } from '../play/summary';
import { forgetSeat, listSeats, loadSeat, type RoomSeat } from '../storage/seats';
import { playText, roomText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { fill, h } from '../ui/dom';
import { icon } from '../ui/icons';
import { attempt } from '../ui/notices';
import { fetchRoom, hostHasRooms, isFull, isRefusal, type Room } from './api';
import { openCodeEntry, openInvitation } from './dialogs';
import { roomAddress } from './links';
import { gameOfRoom, noteRoom, playersOf } from './seating';

/** Games in progress come first; a finished one is looked at only for the offer of a rematch. */
const MOST_FETCHED = 40;

/** The seat's room, and after it the rematch if that is news. */
async function roomsOf(seat: RoomSeat): Promise<Room[]> {
  try {
    const room = await fetchRoom(seat.id);
    const unknown = room.rematch && !loadSeat(room.rematch) ? room.rematch : null;
    noteRoom(room);
    const next = unknown && loadSeat(unknown);
    return [room, ...(next ? await roomsOf(next) : [])];
  } catch (error) {
    // Before its time, a missing room may only mean a server that was started on other data.
    if (isRefusal(error, 'no-room') && seat.expires * 1000 < Date.now()) forgetSeat(seat);
    return [];
  }
}

function standingOf(room: Room): string | undefined {
  const text = roomText();
  const side = loadSeat(room.id)?.side;
  if (room.result) return room.offers.rematch ? text.rematchOffered : undefined;
  if (!isFull(room)) return text.nobodyYet;
  return room.turn === side ? playText().yourTurn : text.theirTurn;
}

function roomRow(room: Room): HTMLElement[] {
  const standing = standingOf(room);
  if (!standing) return [];
  const game = { ...gameOfRoom(room), players: playersOf(room), updated: room.created * 1000 };
  const summary = gameSummary(game, standing);
  summary.setAttribute('href', roomAddress(room.id));
  return [h('li', { class: 'saved-game' }, summary)];
}

async function furnish(lobby: HTMLElement): Promise<void> {
  if (!(await hostHasRooms())) return;
  const text = roomText();
  const list = h('ul', { class: 'saved-games' });
  fill(
    lobby,
    h(
      'div',
      { class: 'lobby-card' },
      icon('link'),
      h('div', {}, h('h2', {}, text.playFriend), h('p', { class: 'muted' }, text.blurb)),
      buttonRow(
        button({ label: text.invite, run: () => openInvitation() }, 'primary'),
        button({ label: text.enterCode, run: openCodeEntry }),
      ),
    ),
    list,
  );
  const seats = listSeats().sort(
    (a, b) => Number(Boolean(a.over)) - Number(Boolean(b.over)) || b.expires - a.expires,
  );
  const rooms = await Promise.all(seats.slice(0, MOST_FETCHED).map(roomsOf));
  fill(list, ...rooms.flat().flatMap(roomRow));
}

export function lobby(): HTMLElement {
  const element = h('section', { class: 'lobby form' });
  attempt(furnish(element));
  return element;
}
