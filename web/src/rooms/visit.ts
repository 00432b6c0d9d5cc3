// This browser's part in a room: its seat, if it has one, and what it asks of the server.
import { opponent, type Side } from '../core/types';
import { forgetSeat, loadSeat } from '../storage/seats';
import { roomText } from '../strings';
import { attempt, toast, warn } from '../ui/notices';
import { navigate } from '../ui/router';
import { pause } from '../ui/tasks';
import {
  askRoom,
  isRefusal,
  type Offer,
  type OfferAction,
  type Room,
  RoomError,
  type SeatedRoom,
} from './api';
import { Feed } from './feed';
import { roomAddress } from './links';
import { noteRoom, takeSeat } from './seating';

const RESEND_MS = 1500;

export class Visit {
  readonly feed: Feed;
  /** Whether a request is on its way. A second tap meanwhile does nothing. */
  busy = false;

  constructor(
    room: Room,
    private readonly lifetime: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.feed = new Feed(room, lifetime, (before) => this.follow(before));
    addEventListener('storage', onChange, { signal: lifetime }); // another tab may take a seat
    noteRoom(room);
    this.checkSeat();
  }

  get room(): Room {
    return this.feed.room;
  }

  /** Undefined for someone who only watches. */
  get side(): Side | undefined {
    return loadSeat(this.room.id)?.side;
  }

  join(name: string): void {
    this.act(async () => {
      const seated = await askRoom<SeatedRoom>(this.room.id, 'join', { name });
      takeSeat(seated);
      return seated;
    });
  }

  /** Sent until it is answered: the server plays it once, however often it arrives. */
  move(move: string): void {
    const played = this.room.played.join();
    let { revision } = this.room;
    this.act(async () => {
      for (;;) {
        try {
          return await this.askAsPlayer<Room>('moves', { revision, move });
        } catch (error) {
          const stale = isRefusal(error, 'stale-revision');
          if (!stale && !isRefusal(error, 'unreachable', 'unavailable', 'too-often')) throw error;
          await this.feed.check();
          // An offer that crossed with the move has left the board as it was.
          if (stale && (this.room.result ?? this.room.played.join()) !== played) return this.room;
          if (stale && revision !== this.room.revision) revision = this.room.revision;
          else await pause(RESEND_MS, this.lifetime);
          this.lifetime.throwIfAborted();
        }
      }
    });
  }

  resign(): void {
    this.act(() => this.askAsPlayer('resign', {}));
  }

  negotiate(offer: Offer, action: OfferAction): void {
    this.act(() => this.askAsPlayer(offer, { revision: this.room.revision, action }));
  }

  async askForCode(): Promise<string> {
    return (await this.askAsPlayer<{ code: string }>('code', {})).code;
  }

  private act(request: () => Promise<Room>): void {
    if (this.busy) return;
    const run = async () => {
      try {
        this.feed.receive(await request());
      } catch (error) {
        if (!this.lifetime.aborted) void this.feed.check();
        throw error;
      } finally {
        this.busy = false;
        this.onChange();
      }
    };
    this.busy = true;
    this.onChange();
    attempt(run());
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
      if (!isRefusal(error, 'bad-token') || this.lifetime.aborted) return;
      warn(roomText().errors['bad-token']);
      this.onChange();
    });
  }

  private follow(before: Room): void {
    const { room, side } = this;
    if (room !== before) {
      const { type, offer } = room.change;
      noteRoom(room);
      if (type === 'claim' || room.revision !== before.revision + 1) this.checkSeat();
      if (side && room.change.side === opponent(side)) {
        if (type === 'decline' && offer) toast(roomText().declined[offer]);
        if (type === 'join') toast(roomText().joined);
      }
      if (type === 'takeback') toast(roomText().takenBack);
      if (side && room.rematch && !before.rematch) navigate(roomAddress(room.rematch));
    }
    this.onChange();
  }
}
