// A board on which an exercise is solved: a lesson's step, a drill, or a puzzle from a review.
import { Stage } from '../board/stage';
import { actionTableTool } from '../board/tools';
import { stateOf } from '../core/rules';
import { extended, type GameState, lineOf } from '../core/types';
import { settings } from '../storage/settings';
import { coachText, playText } from '../strings';
import { type Action, button, setEnabled } from '../ui/controls';
import { h } from '../ui/dom';
import { shortcuts } from '../ui/keys';
import { pause, Tasks, unlessAborted } from '../ui/tasks';
import type { Brief } from './brief';
import { chips, lightChip } from './chips';
import type { Exercise, Feedback } from './exercises';

/** Between the moves of a refutation, where none is played out. */
const GLANCE_MS = 600;

export interface Script {
  task: string;
  /** For after a good move, if not the task again. */
  onTrack?: string;
  reproach(feedback: Feedback): string;
  /** `helped` is by a hint, or a second try. */
  praise(helped: boolean, feedback: Feedback): string;
  /** Called once: at the first help, or else when it is solved. */
  settled?(clean: boolean): void;
  solved?(): void;
  next: Action;
}

export class ExerciseTable {
  readonly element: HTMLElement;
  private readonly stage: Stage;
  private readonly tasks: Tasks;
  private readonly tools;
  private state: GameState;
  private helped = false;
  private settled = false;

  /** `first` is the exercise's start. */
  constructor(
    private readonly exercise: Exercise,
    private readonly first: GameState,
    private readonly brief: Brief,
    private readonly script: Script,
    lifetime: AbortSignal,
  ) {
    const text = coachText();
    this.state = first;
    this.tasks = new Tasks(lifetime);
    this.stage = new Stage(lifetime, (move) => this.attempt(move.text), first.turn);
    const keys = { t: () => this.hint(), u: () => this.ask(this.state) };
    shortcuts(lifetime, keys);
    this.tools = {
      hint: button({ label: playText().hint, icon: 'hint', run: keys.t }, 'tool'),
      retry: button({ label: text.retry, icon: 'undo', run: keys.u }, 'primary'),
      next: button(script.next, 'primary'),
    };
    const { board, caption } = this.stage;
    const { hint, retry, next } = this.tools;
    const restart = button(
      { label: text.restart, icon: 'first', run: () => this.ask(first) },
      'tool',
    );
    const tools = h('div', { class: 'tools' }, hint, restart, actionTableTool(first), retry, next);
    this.element = h('div', { class: 'table coach' }, brief.element, board.element, caption, tools);
    this.ask(first);
  }

  private enter(phase: 'asking' | 'showing' | 'missed' | 'solved'): void {
    const { hint, retry, next } = this.tools;
    this.element.dataset.phase = phase;
    setEnabled(hint, phase === 'asking');
    retry.hidden = phase !== 'missed';
    next.hidden = phase !== 'solved';
    if (phase === 'missed') retry.focus({ preventScroll: true });
    if (phase === 'solved') next.focus({ preventScroll: true });
  }

  private ask(state: GameState): void {
    const { task, onTrack } = this.script;
    this.tasks.cancel();
    this.state = state;
    this.stage.show(state, true);
    this.brief.say('plain', state === this.first ? task : (onTrack ?? task));
    this.enter('asking');
  }

  private settle(clean: boolean): void {
    this.helped ||= !clean;
    if (!this.settled) this.script.settled?.(clean);
    this.settled = true;
  }

  private hint(): void {
    if (this.element.dataset.phase !== 'asking') return;
    this.settle(false);
    this.tasks.run(async (signal) => {
      const { move } = await unlessAborted(signal, this.exercise.hint(lineOf(this.state), signal));
      this.stage.board.mark('hint', [{ side: this.state.turn, hole: move }]);
      this.stage.say(coachText().hint(move));
    });
  }

  private attempt(move: string): void {
    this.stage.setPlayable(false);
    this.enter('showing');
    this.tasks.run(async (signal) => {
      const line = lineOf(this.state);
      const feedback = await unlessAborted(signal, this.exercise.attempt(line, move, signal));
      const { moves, outcome } = feedback;
      const lines = moves.map((_, index) => extended(line, ...moves.slice(0, index + 1)));
      const states = await unlessAborted(signal, Promise.all(lines.map(stateOf)));
      if (outcome === 'missed') await this.refute(feedback, states, signal);
      else await this.advance(feedback, states, signal);
    });
  }

  private async advance(feedback: Feedback, states: GameState[], signal: AbortSignal) {
    let shown = this.state;
    for (const state of states) {
      await this.stage.play(shown, state, signal);
      shown = state;
    }
    if (feedback.outcome === 'on-track') {
      this.ask(shown);
      return;
    }
    this.settle(true);
    this.script.solved?.();
    this.brief.say('good', this.script.praise(this.helped, feedback));
    this.enter('solved');
  }

  /** The player is told at once, and may step through the refutation or leave it at any time. */
  private async refute(feedback: Feedback, states: GameState[], signal: AbortSignal) {
    const steps = states.map((state, index) => ({
      text: feedback.moves[index] ?? '',
      run: () => {
        this.tasks.cancel();
        this.stage.show(state, false);
      },
    }));
    const row = chips(coachText().refutation, steps);
    this.settle(false);
    this.brief.say('bad', this.script.reproach(feedback), states.length > 1 && row);
    this.enter('missed');
    for (const [index, state] of states.entries()) {
      lightChip(row, index);
      await this.stage.play(states[index - 1] ?? this.state, state, signal);
      if (settings.speed === 'instant') await unlessAborted(signal, pause(GLANCE_MS, signal));
    }
  }
}
