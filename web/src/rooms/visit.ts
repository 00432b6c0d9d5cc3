// This browser's part in a room: its seat, if it has one, and what it asks of the server.
import { opponent, type Side } from '../core/types';
import type { Offer, Room } from '../storage/rooms';
import { forgetSeat, loadSeat } from '../storage/seats';
import { roomText } from '../strings';
import { closeDialogs } from '../ui/dialog';
import { attempt, dismissWarning, toast, warn } from '../ui/notices';
import { navigate } from '../ui/router';
import { pause } from '../ui/tasks';
import { askRoom, isRefusal, type OfferAction, RoomError, untilAnswered } from './api';
import { type Connection, Feed } from './feed';
import { roomAddress } from './links';
import { Presence } from './presence';
import { joinRoom, unansweredJoin } from './requests';
import { noteRoom } from './seating';

const BACK_OFF_MS = 1500;
/** For what a player has decided for good, and may then walk away from. */
const WHILE_THE_PAGE_IS_OPEN = new AbortController().signal;

export class Visit {
  readonly feed: Feed;
  readonly presence: Presence;
  /** The requests on their way, by name. A second tap for the same one does nothing. */
  private readonly sending = new Map<string, Promise<void>>();

  constructor(
    room: Room,
    connection: Connection,
    private readonly lifetime: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.feed = new Feed(room, connection, lifetime, this.follow.bind(this));
    this.presence = new Presence(room.id, lifetime, onChange);
    addEventListener('storage', onChange, { signal: lifetime }); // another tab may take a seat
    document.addEventListener('visibilitychange', () => this.note(), { signal: lifetime });
    this.note();
    this.checkSeat();
  }

  get room(): Room {
    return this.feed.room;
  }

  /** Undefined for someone who only watches. */
  get side(): Side | undefined {
    return loadSeat(this.room.id)?.side;
  }

  get busy(): boolean {
    return this.sending.size > 0;
  }

  /** Carries on with a join whose answer did not come before a reload. */
  resume(): void {
    if (unansweredJoin(this.room.id)) this.join('');
  }

  join(name: string): void {
    this.act('join', async () => {
      const seated = await this.insist(() => joinRoom(this.room.id, name));
      this.note(); // its event may have come first, to a browser that had no seat yet
      this.presence.refresh();
      return seated;
    });
  }

  /** The server plays it once, however often it arrives. */
  move(move: string): void {
    const played = this.room.played.join();
    let { revision } = this.room;
    this.act('move', async () => {
      for (;;) {
        try {
          return await this.insist(() => this.askAsPlayer<Room>('moves', { revision, move }));
        } catch (error) {
          const stale = isRefusal(error, 'stale-revision');
          if (!stale && !isRefusal(error, 'too-often')) throw error;
          await this.feed.check();
          // An offer that crossed with the move has left the board as it was.
          if (stale && (this.room.result ?? this.room.played.join()) !== played) return this.room;
          if (stale && revision !== this.room.revision) revision = this.room.revision;
          else await pause(BACK_OFF_MS, this.lifetime);
          this.lifetime.throwIfAborted();
        }
      }
    });
  }

  /** It does not wait for a move in flight, whose answer may be long in coming. */
  resign(): void {
    this.act('resign', () => this.askOnce('resign', {}, 'game-over', WHILE_THE_PAGE_IS_OPEN));
  }

  /** It waits for what is in flight, since it must name the revision that comes of that. */
  negotiate(offer: Offer, action: OfferAction): void {
    const earlier = [...this.sending.values()];
    this.act(offer, async () => {
      await Promise.allSettled(earlier);
      return this.askOnce(offer, { revision: this.room.revision, action }, 'stale-revision');
    });
  }

  cancel(): void {
    const seat = loadSeat(this.room.id);
    this.act('cancel', async () => {
      await this.askOnce('cancel', {}, 'no-room', WHILE_THE_PAGE_IS_OPEN).catch(
        (error: unknown) => {
          throw isRefusal(error, 'seat-taken') ? new RoomError('accepted') : error;
        },
      );
      if (seat) forgetSeat(seat);
      if (!this.lifetime.aborted) navigate('#/');
      return this.room;
    });
  }

  async askForCode(): Promise<string> {
    return (await this.askAsPlayer<{ code: string }>('code', {})).code;
  }

  private act(name: string, request: () => Promise<Room>): void {
    if (this.sending.has(name)) return;
    const run = async () => {
      try {
        this.feed.receive(await request());
      } catch (error) {
        if (!this.lifetime.aborted) void this.feed.check();
        throw error;
      } finally {
        this.sending.delete(name);
        this.onChange();
      }
    };
    dismissWarning();
    const running = run();
    this.sending.set(name, running);
    this.onChange();
    attempt(running);
  }

  private insist<Answer>(send: () => Promise<Answer>, lifetime = this.lifetime): Promise<Answer> {
    return untilAnswered(send, lifetime, () => this.lifetime.aborted || this.feed.check());
  }

  /** For a request whose repeat is refused as `done`, if an unanswered try has got through. */
  private askOnce(
    route: string,
    body: object,
    done: string,
    lifetime?: AbortSignal,
  ): Promise<Room> {
    let tries = 0;
    const send = () => {
      tries++;
      return this.askAsPlayer<Room>(route, body);
    };
    return this.insist(send, lifetime).catch(async (error: unknown) => {
      if (tries === 1 || !isRefusal(error, done)) throw error;
      await this.feed.check();
      return this.room;
    });
  }

  private async askAsPlayer<Answer>(route: string, body?: object): Promise<Answer> {
    const seat = loadSeat(this.room.id);
    if (!seat) throw new RoomError('bad-token');
    try {
      return await askRoom<Answer>(seat.id, route, body, seat.token);
    } catch (error) {
      if (isRefusal(error, 'bad-token')) forgetSeat(seat);
      throw error;
    }
  }

  /** The seat may have been moved to another browser. */
  private checkSeat(): void {
    if (!this.side) return;
    this.askAsPlayer('seat').catch((error: unknown) => {
      if (!isRefusal(error, 'bad-token') || this.lifetime.aborted || this.side) return;
      closeDialogs();
      warn(roomText().errors['bad-token']);
      this.onChange();
    });
  }

  private note(): void {
    noteRoom(this.room, !document.hidden);
  }

  private follow(before: Room, recovered: boolean): void {
    const { room, side } = this;
    if (recovered) dismissWarning();
    if (room !== before) {
      const { type, offer } = room.change;
      this.note();
      if (type === 'claim' || room.revision !== before.revision + 1) this.checkSeat();
      if (side && room.change.side === opponent(side)) {
        if (this.presence.opponent !== 'here') this.presence.refresh();
        if (type === 'decline' && offer) toast(roomText().declined[offer]);
        if (type === 'join') toast(roomText().joined);
      }
      if (type === 'takeback') toast(roomText().takenBack);
      if (side && room.rematch && !before.rematch) navigate(roomAddress(room.rematch));
    }
    this.onChange();
  }
}
