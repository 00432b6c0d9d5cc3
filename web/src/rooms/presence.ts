// Telling the server that a player has the room in sight, and learning whether the opponent has.
import { loadSeat } from '../storage/seats';
import { askRoom } from './api';
import { keepPolling } from './polling';

/** The server counts a player as away after two of these are missed. */
const REPORT_MS = 5000;

export type Whereabouts = 'here' | 'away';

export class Presence {
  /** Undefined while it is not known. */
  opponent: Whereabouts | undefined;
  readonly refresh: () => void;

  constructor(
    private readonly id: string,
    lifetime: AbortSignal,
    onChange: () => void,
  ) {
    this.refresh = keepPolling(REPORT_MS, lifetime, async () => {
      const opponent = await this.report('here');
      if (opponent === this.opponent) return;
      this.opponent = opponent;
      onChange();
    });
    const leaveIfHidden = () => {
      if (document.hidden) void this.report('away');
    };
    document.addEventListener('visibilitychange', leaveIfHidden, { signal: lifetime });
    lifetime.addEventListener('abort', () => void this.report('away'));
  }

  private async report(state: Whereabouts): Promise<Whereabouts | undefined> {
    const seat = loadSeat(this.id);
    const asked =
      seat && askRoom<{ opponent: Whereabouts }>(this.id, 'presence', { state }, seat.token);
    return (await asked?.catch(() => undefined))?.opponent;
  }
}
