// The first screen's list of this browser's games by link. It is drawn from what the browser has
// kept, so it needs no server, and is then brought up to date.
import { verdict } from '../play/outcome';
import { gameSummary } from '../play/summary';
import { forgetRoom, loadRoom, type Room } from '../storage/rooms';
import { forgetSeat, listSeats, loadSeat, type RoomSeat } from '../storage/seats';
import { playText, roomText } from '../strings';
import { fill, h, refill } from '../ui/dom';
import { fetchRoom, isFull, isOutage, isRefusal } from './api';
import { roomAddress } from './links';
import { keepPolling } from './polling';
import { resendRequests } from './requests';
import { gameOfRoom, holds, noteRoom, playersOf } from './seating';

const REFRESH_MS = 10_000;
/** Games in progress come first; a finished one is looked at only for the offer of a rematch. */
const MOST_FETCHED = 40;
/** Past these, games that wait for someone else are folded away, to keep the rest in sight. */
const USUAL_ROWS = 2;

interface Standing {
  words: string;
  /** Whether it calls for the player: to move, to answer, or to see how a game ended. */
  calls: boolean;
}

/** Undefined for a game whose end the player has seen. */
function standingOf(room: Room, { side }: RoomSeat): Standing | undefined {
  const text = roomText();
  const { result, offers } = room;
  if (offers.rematch) return { words: text.rematchOffered, calls: offers.rematch !== side };
  if (result) return loadRoom(room.id) && { words: verdict(result, side), calls: true };
  if (!isFull(room)) return { words: text.nobodyYet, calls: false };
  const calls = room.turn === side;
  return { words: calls ? playText().yourTurn : text.theirTurn, calls };
}

function roomRow(room: Room, { words, calls }: Standing): HTMLElement {
  const game = { ...gameOfRoom(room), players: playersOf(room), updated: room.created * 1000 };
  const summary = gameSummary(game, words);
  summary.setAttribute('href', roomAddress(room.id));
  summary.dataset.key = room.id;
  return h('li', { class: calls ? 'saved-game calls' : 'saved-game' }, summary);
}

export class RoomList {
  private readonly list = h('ul', { class: 'saved-games' });
  private readonly folded = h('ul', { class: 'saved-games' });
  private readonly foldTitle = h('summary', { class: 'muted' });
  private readonly fold = h('details', { hidden: true }, this.foldTitle, this.folded);
  private readonly outage = h('p', { class: 'muted small', role: 'status' });
  readonly element = h('section', { class: 'room-list' }, this.list, this.fold, this.outage);
  private readonly fetched = new Map<string, Room>();
  private drawn = '';

  constructor(lifetime: AbortSignal) {
    this.draw();
    keepPolling(REFRESH_MS, lifetime, () => this.refresh());
  }

  private async refresh(): Promise<void> {
    await resendRequests();
    const seats = listSeats().sort(
      (a, b) => Number(Boolean(a.over)) - Number(Boolean(b.over)) || b.expires - a.expires,
    );
    const tries = await Promise.allSettled(
      seats.slice(0, MOST_FETCHED).map((seat) => this.fetch(seat)),
    );
    const lost = tries.some((one) => one.status === 'rejected' && isOutage(one.reason));
    const notice = lost ? roomText().asLastSeen : '';
    if (this.outage.textContent !== notice) fill(this.outage, notice);
    this.draw();
  }

  /** The seat's room, and after it the rematch if that is news. */
  private async fetch(seat: RoomSeat): Promise<void> {
    const room = await fetchRoom(seat.id).catch((error: unknown) => {
      if (isRefusal(error, 'no-room')) this.drop(seat);
      throw error;
    });
    const known = this.fetched.get(seat.id) ?? loadRoom(seat.id);
    if (room.revision !== known?.revision && !(await holds(seat))) {
      forgetSeat(seat);
      return;
    }
    const unknown = room.rematch && !loadSeat(room.rematch) ? room.rematch : null;
    this.fetched.set(room.id, room);
    noteRoom(room, false);
    const next = unknown && loadSeat(unknown);
    if (next) await this.fetch(next);
  }

  private drop(seat: RoomSeat): void {
    this.fetched.delete(seat.id);
    forgetRoom(seat.id);
    // Before its time, a missing room may only mean a server that was started on other data.
    if (seat.expires * 1000 < Date.now()) forgetSeat(seat);
  }

  private draw(): void {
    const rows = listSeats()
      .flatMap((seat) => {
        const room = loadRoom(seat.id) ?? this.fetched.get(seat.id);
        const standing = room && standingOf(room, seat);
        return standing ? { room, standing } : [];
      })
      .sort(
        (a, b) =>
          Number(b.standing.calls) - Number(a.standing.calls) || b.room.expires - a.room.expires,
      );
    const state = rows.map(({ room }) => `${room.id} ${room.revision}`).join();
    if (state === this.drawn) return; // a row that is replaced under a finger misses the tap
    this.drawn = state;
    const items = rows.map(({ room, standing }) => roomRow(room, standing));
    const calling = rows.filter(({ standing }) => standing.calls).length;
    const rest = items.splice(Math.max(USUAL_ROWS, calling));
    refill(this.list, ...items);
    refill(this.folded, ...rest);
    fill(this.foldTitle, roomText().moreWaiting(rest.length));
    this.fold.hidden = rest.length === 0;
  }
}
