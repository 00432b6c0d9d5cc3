// A game being played on this device: whose turn it is, the computer's replies, undo and saving.
import { Stage } from '../board/stage';
import { stateAfter, stateOf } from '../core/rules';
import { type GameState, lineOf, opponent, type Side } from '../core/types';
import { loadGame, newGame, type SavedGame, saveGame, watchGame } from '../storage/games';
import { playText } from '../strings';
import { announce, toast, warnOfLoss } from '../ui/notices';
import { navigate } from '../ui/router';
import { pause, Tasks, unlessAborted } from '../ui/tasks';
import { chooseMove, prefetchFiles } from './engine';
import type { Activity } from './game_table';
import { levelOf, seatOf } from './players';

/** Even an instant reply waits this long, so that the two moves are seen as two. */
const REPLY_MS = 300;

function copyOf({
  kind,
  game,
  start,
  moves,
  declared,
  players,
  undone,
  seed,
  result,
}: SavedGame): SavedGame {
  return { ...newGame(kind, { game, start, moves, declared }, players), undone, seed, result };
}

export class Match {
  readonly stage: Stage;
  /** What the board shows: `latest`, or an earlier state while the player looks back. */
  shown: GameState;
  activity: Activity = 'waiting';
  private readonly tasks: Tasks;
  private warned = false;

  constructor(
    public game: SavedGame,
    public latest: GameState,
    lifetime: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.shown = latest;
    this.tasks = new Tasks(lifetime);
    this.stage = new Stage(lifetime, ({ text }) => this.move(text), this.ownSide);
    watchGame(game.id, lifetime, (saved) => {
      this.tasks.run(async (signal) => {
        this.latest = await unlessAborted(signal, stateOf(saved));
        this.game = saved;
        await this.carryOn(signal);
      });
    });
  }

  start(): void {
    this.tasks.run((signal) => this.carryOn(signal));
  }

  /** South, unless the one person plays North. */
  get ownSide(): Side {
    return seatOf(this.game.players) === 'north' ? 'north' : 'south';
  }

  /** Whether a person may move on the board as it is shown. */
  get awaitsMove(): boolean {
    const { latest } = this;
    return (
      this.shown === latest &&
      this.activity !== 'sowing' &&
      !latest.result &&
      this.isPerson(latest.turn)
    );
  }

  get canUndo(): boolean {
    return (
      Boolean(this.game.declared) || this.latest.played.some(({ side }) => this.isPerson(side))
    );
  }

  get canRedo(): boolean {
    return this.game.undone.length > 0 && !this.latest.result;
  }

  /** Against the computer it is the person who resigns, whoever is to move. */
  get resigner(): Side {
    const seat = seatOf(this.game.players);
    return seat === 'both' ? this.latest.turn : seat;
  }

  /** Takes back a result, or else a person's last move and the replies to it. */
  undo(): void {
    if (!this.canUndo) return;
    const { moves, undone, declared } = this.game;
    const kept = declared
      ? moves.length
      : this.latest.played.findLastIndex(({ side }) => this.isPerson(side));
    this.revise({
      moves: moves.slice(0, kept),
      undone: [...moves.slice(kept), ...undone],
      declared: null,
    });
  }

  redo(): void {
    if (!this.canRedo) return;
    this.tasks.run(async (signal) => {
      const all = [...this.game.moves, ...this.game.undone];
      const { played } = await unlessAborted(signal, stateOf({ ...this.game, moves: all }));
      const next = played.findIndex(
        ({ side }, ply) => ply > this.game.moves.length && this.isPerson(side),
      );
      const kept = next < 0 ? all.length : next;
      this.revise({ moves: all.slice(0, kept), undone: all.slice(kept) });
    });
  }

  resign(): void {
    if (!this.latest.result) this.revise({ declared: opponent(this.resigner) });
  }

  hint(): void {
    if (!this.awaitsMove) return;
    this.tasks.run(async (signal) => {
      this.display(this.latest, 'thinking');
      const move = await chooseMove(this.latest, 'max', signal);
      this.display(this.latest, 'waiting');
      this.stage.board.mark('hint', [{ side: this.latest.turn, hole: move }]);
      this.stage.say(playText().suggestion(move));
      announce(playText().suggestion(move));
    });
  }

  /** Shows the game after `ply` moves. The game itself is not changed, and waits meanwhile. */
  lookAt(ply: number): void {
    this.tasks.run(async (signal) => {
      const before = this.shown;
      const atEnd = ply >= this.latest.played.length;
      const state = atEnd
        ? this.latest
        : await unlessAborted(signal, stateOf(lineOf(this.latest, ply)));
      if (ply === before.played.length + 1) await this.playOut(before, state, signal);
      if (atEnd) await this.carryOn(signal);
      else this.display(state, 'waiting');
    });
  }

  private isPerson(side: Side): boolean {
    return !levelOf(this.game.players[side]);
  }

  private move(text: string): void {
    this.stage.setPlayable(false);
    this.tasks.run(async (signal) => {
      await this.make(text, signal);
      await this.carryOn(signal);
    });
  }

  /** The move is saved before it is shown, so that a reload in mid-sowing loses nothing. */
  private async make(text: string, signal: AbortSignal): Promise<void> {
    const before = this.latest;
    const after = await unlessAborted(signal, stateAfter(this.game, text, this.game.seed));
    this.commit({ moves: lineOf(after).moves, undone: [] }, after);
    prefetchFiles(after);
    await this.playOut(before, after, signal);
  }

  private async playOut(before: GameState, after: GameState, signal: AbortSignal): Promise<void> {
    this.shown = after;
    this.activity = 'sowing';
    this.onChange();
    await this.stage.play(before, after, signal);
    signal.throwIfAborted();
  }

  /** Lets the computer move until it is a person's turn, or the game is over. */
  private async carryOn(signal: AbortSignal): Promise<void> {
    for (;;) {
      const level = this.latest.result ? undefined : levelOf(this.game.players[this.latest.turn]);
      this.display(this.latest, level ? 'thinking' : 'waiting');
      if (!level) return;
      const [move] = await Promise.all([
        chooseMove(this.latest, level, signal),
        pause(REPLY_MS, signal),
      ]);
      await this.make(move, signal);
    }
  }

  private revise(changes: Partial<SavedGame>): void {
    this.tasks.run(async (signal) => {
      this.commit(changes, await unlessAborted(signal, stateOf({ ...this.game, ...changes })));
      await this.carryOn(signal);
    });
  }

  private commit(changes: Partial<SavedGame>, state: GameState): void {
    const game = { ...this.game, ...changes, result: state.result, updated: Date.now() };
    const copy = this.mustKeep(game) && copyOf(game);
    this.latest = state;
    this.game = copy || game;
    if (!saveGame(this.game) && !this.warned) {
      this.warned = true;
      warnOfLoss(playText().notSaved);
    }
    if (!copy) return;
    toast(playText().copyMade);
    navigate(`#/play/${copy.id}`);
  }

  /** A finished game never changes, even from a tab that missed its end, and a record only grows. */
  private mustKeep(revised: SavedGame): boolean {
    const { result, record, moves } = loadGame(revised.id) ?? this.game;
    return Boolean(result) || (Boolean(record) && revised.moves.length < moves.length);
  }

  private display(state: GameState, activity: Activity): void {
    this.shown = state;
    this.activity = activity;
    this.stage.show(state, this.awaitsMove);
    this.onChange();
  }
}
