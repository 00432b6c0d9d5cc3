// Keeps a room up to date, whatever becomes of the connection.
//
// The event stream is the quick way. But a browser gives it up for good on a proxy's error page, and
// cannot tell a dead connection from a quiet one. So the room is also fetched now and then, and a
// stream that breaks is opened anew once a fetch succeeds. A hidden tab only fetches, since a browser
// allows a host six connections in all.
import type { Room } from '../storage/rooms';
import { eventsAddress, fetchRoom, isRefusal } from './api';

const CHECK_MS = { streaming: 20_000, hidden: 5000, broken: 2000 };

export type Connection = 'live' | 'lost' | 'damaged' | 'expired';

export class Feed {
  private source: EventSource | undefined;
  private timer: number | undefined;

  /** `onChange` is given the room as it was before, which is the same if only the connection changed. */
  constructor(
    public room: Room,
    public connection: Connection,
    private readonly lifetime: AbortSignal,
    private readonly onChange: (before: Room, recovered: boolean) => void,
  ) {
    const check = () => void this.check();
    for (const name of ['online', 'offline']) addEventListener(name, check, { signal: lifetime });
    document.addEventListener('visibilitychange', check, { signal: lifetime });
    lifetime.addEventListener('abort', () => this.schedule());
    this.schedule();
  }

  /** Takes in a room from any source, unless a later one has overtaken it. */
  receive(room: Room): void {
    if (room.revision > this.room.revision) this.update(room, 'live');
  }

  async check(): Promise<void> {
    const known = this.room;
    try {
      const room = await fetchRoom(known.id);
      const missed = this.room === known && room.revision !== known.revision;
      if (missed || this.connection !== 'live') this.closeStream();
      // Not `receive`: a server that was restored from a backup is behind us, and is still right.
      this.update(missed || room.revision > this.room.revision ? room : this.room, 'live');
    } catch (error) {
      const trouble = isRefusal(error, 'fault') ? 'damaged' : 'lost';
      this.update(this.room, isRefusal(error, 'no-room') ? 'expired' : trouble);
    }
    this.schedule();
  }

  private update(room: Room, connection: Connection): void {
    const before = this.room;
    if (this.lifetime.aborted || (room === before && connection === this.connection)) return;
    const recovered = connection === 'live' && this.connection !== 'live';
    this.room = room;
    this.connection = connection;
    this.onChange(before, recovered);
  }

  /** Opens or closes the stream as things now stand, and sets the next check. */
  private schedule(): void {
    const ended = this.lifetime.aborted || this.connection === 'expired';
    if (ended || document.hidden) this.closeStream();
    else if (!this.source && this.connection === 'live') this.openStream();
    clearTimeout(this.timer);
    if (ended) return;
    if (document.hidden) this.checkIn(CHECK_MS.hidden);
    else this.checkIn(this.connection === 'live' ? CHECK_MS.streaming : CHECK_MS.broken);
  }

  private checkIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(), milliseconds);
  }

  private openStream(): void {
    const source = (this.source = new EventSource(eventsAddress(this.room.id)));
    source.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as Room);
    source.onerror = () => {
      this.closeStream();
      this.checkIn(CHECK_MS.broken);
    };
  }

  private closeStream(): void {
    this.source?.close();
    this.source = undefined;
  }
}
