// Endgame tables larger than the engine can build between two slices. Once it has had to think for
// a while, another worker builds them and hands them over. They last as long as the engine stays
// with one game, and are never stored: building takes seconds, and a full disk could cost the games.
import { LibraryError, LibraryWorker } from '../core/worker';
import { settings } from '../storage/settings';

const THOUGHT_BEFORE_BUILDING_SECONDS = 2;
const PIECE_BYTES = 8 << 20;
/** What a build may take. While it lasts, the engine has a copy of the tables besides. */
const MEGABYTES = { none: 0, modest: 192, ample: 600 };

interface Table {
  place: number;
  address: number;
  size: number;
}

/** Only Chrome names its memory. A phone closes a page that takes much, so there we need its word. */
function megabytesToSpare(): number {
  const isPhone = matchMedia('(pointer: coarse)').matches;
  const { deviceMemory = isPhone ? 0 : 4 } = navigator as { deviceMemory?: number };
  if (navigator.hardwareConcurrency < 2 || deviceMemory < 4) return MEGABYTES.none;
  return isPhone || deviceMemory < 8 ? MEGABYTES.modest : MEGABYTES.ample;
}

export class LargerTables {
  /** The engine has been given every position with up to so many pieces in play. */
  private reach = 0;
  private readonly news = new EventTarget();
  private readonly restarts: number;
  private thought = 0;
  private builder: LibraryWorker | undefined;

  constructor(
    private readonly engine: LibraryWorker,
    private readonly game: string,
  ) {
    this.restarts = engine.restarts;
  }

  /** The engine forgets its tables when it turns to another game, or begins afresh. */
  areFor(game: string): boolean {
    return game === this.game && this.restarts === this.engine.restarts;
  }

  /** `listener` hears how far they reach, once there are any and as they grow. */
  watch(signal: AbortSignal, listener: (reach: number) => void): void {
    const tell = () => this.reach > 0 && listener(this.reach);
    this.news.addEventListener('grown', tell, { signal });
    tell();
  }

  noteThought(seconds: number): void {
    this.thought += seconds;
    if (this.builder || this.thought < THOUGHT_BEFORE_BUILDING_SECONDS || !settings.tables) return;
    const megabytes = megabytesToSpare();
    if (megabytes === MEGABYTES.none) return;
    this.builder = new LibraryWorker();
    // Every build ends in a refusal, as a rule for want of room. The engine does without the rest.
    void this.build(this.builder, megabytes)
      .catch((error: unknown) => {
        if (!(error instanceof LibraryError)) throw error;
      })
      .finally(() => this.stop());
  }

  stop(): void {
    this.builder?.end();
  }

  private async build(builder: LibraryWorker, megabytes: number): Promise<void> {
    const given = new Set<number>();
    while (settings.tables) {
      const grown = await builder.call<{ tables: Table[] }>('tables_grow', this.game, megabytes);
      for (const table of grown.tables.filter(({ place }) => !given.has(place))) {
        await this.handOver(builder, table);
        given.add(table.place);
      }
      this.news.dispatchEvent(new Event('grown'));
    }
  }

  private async handOver(builder: LibraryWorker, { place, address, size }: Table): Promise<void> {
    for (let offset = 0; offset < size; offset += PIECE_BYTES) {
      const piece = await builder.read(address + offset, Math.min(PIECE_BYTES, size - offset));
      const args = [this.game, place, offset, piece];
      this.reach = (await this.engine.call<{ reach: number }>('tables_take', ...args)).reach;
    }
  }
}
