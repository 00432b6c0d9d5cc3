// A board that follows a game played elsewhere: it plays out new moves, and lets the player look back.
import type { Stage } from '../board/stage';
import { stateOf } from '../core/rules';
import { beginsWith, type GameState, type Line, lineOf } from '../core/types';
import { Tasks, unlessAborted } from '../ui/tasks';

/** Further behind than this, the board jumps to the present. */
const MOST_PLAYED_OUT = 6;

function isSameLine(one: Line, other: Line): boolean {
  return one.declared === other.declared && one.moves.join() === other.moves.join();
}

export class Follower {
  /** What the board shows: `latest`, or an earlier state. */
  shown: GameState;
  sowing = false;
  private wanted: Line;
  private readonly tasks: Tasks;

  /** `latest` is the state of `reached`. */
  constructor(
    private readonly stage: Stage,
    private reached: Line,
    public latest: GameState,
    lifetime: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.wanted = reached;
    this.shown = latest;
    this.tasks = new Tasks(lifetime);
    stage.show(latest, false);
  }

  /** Whether the board is at rest, and shows the game as it stands. */
  get isCurrent(): boolean {
    return !this.sowing && this.shown === this.latest && this.reached === this.wanted;
  }

  follow(line: Line): void {
    if (isSameLine(line, this.wanted)) return;
    this.wanted = line;
    // A move that is being played out is left to finish, and catches up then.
    if (!this.sowing) this.tasks.run((signal) => this.catchUp(signal));
  }

  lookAt(ply: number): void {
    this.tasks.run(async (signal) => {
      const state = await this.stateAt(ply, signal);
      if (ply === this.shown.played.length + 1) await this.playOut(state, signal);
      if (this.reached === this.wanted) this.display(state);
      else await this.catchUp(signal);
    });
  }

  private async catchUp(signal: AbortSignal): Promise<void> {
    for (;;) {
      const { wanted } = this;
      if (this.reached !== wanted) {
        this.latest = await unlessAborted(signal, stateOf(wanted));
        this.reached = wanted;
      } else if (this.canPlayOn()) {
        await this.playOut(await this.stateAt(this.shown.played.length + 1, signal), signal);
      } else {
        this.display(this.latest);
        return;
      }
    }
  }

  private canPlayOn(): boolean {
    const behind = this.latest.played.length - this.shown.played.length;
    return beginsWith(this.latest, this.shown) && behind > 0 && behind <= MOST_PLAYED_OUT;
  }

  private async stateAt(ply: number, signal: AbortSignal): Promise<GameState> {
    if (ply >= this.latest.played.length) return this.latest;
    return unlessAborted(signal, stateOf(lineOf(this.latest, ply)));
  }

  private async playOut(after: GameState, signal: AbortSignal): Promise<void> {
    const before = this.shown;
    this.shown = after;
    this.sowing = true;
    this.onChange();
    await this.stage.play(before, after, signal);
    signal.throwIfAborted();
  }

  private display(state: GameState): void {
    this.shown = state;
    this.sowing = false;
    this.stage.show(state, false);
    this.onChange();
  }
}
