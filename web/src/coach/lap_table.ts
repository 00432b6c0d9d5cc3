// A board on which a lap problem is answered, and then replayed a lap at a time.
import { Board } from '../board/board';
import { applyEvent } from '../board/layout';
import { describeSowing, landmarks } from '../board/narration';
import { Playback } from '../board/playback';
import { stateOf } from '../core/rules';
import { freshLine, type GameEvent, type GameState, type Place } from '../core/types';
import { settings } from '../storage/settings';
import { boardText, coachText } from '../strings';
import { type Action, button } from '../ui/controls';
import { fill, h, withNotation } from '../ui/dom';
import { onKey } from '../ui/keys';
import { pause, Tasks, unlessAborted } from '../ui/tasks';
import type { Brief } from './brief';
import { chips, lightChip } from './chips';
import type { LapProblem } from './exercises';
import type { LapAnswer } from './progress';

const BETWEEN_LAPS_MS = 1100;

/** A move's events, cut before each lift. The captures go with the last lap. */
function lapsOf(events: GameEvent[]): GameEvent[][] {
  const laps: GameEvent[][] = [];
  for (const event of events) {
    if (event.type === 'lift' || event.type === 'relay') laps.push([]);
    laps.at(-1)?.push(event.type === 'relay' ? { ...event, type: 'lift' } : event);
  }
  return laps;
}

export async function statesOf({ position, move }: LapProblem) {
  const line = freshLine('hawalis', position);
  const [before, after] = await Promise.all([stateOf(line), stateOf({ ...line, moves: [move] })]);
  return { before, after };
}

export class LapTable {
  readonly element: HTMLElement;
  private readonly board = new Board({ pick: (place) => this.pick(place) });
  private readonly words = h('p', { class: 'words lines' });
  private readonly tools = h('div', { class: 'tools' });
  private readonly began = performance.now();
  private readonly tasks: Tasks;
  private readonly laps: GameEvent[][];

  constructor(
    private readonly problem: LapProblem,
    private readonly states: { before: GameState; after: GameState },
    private readonly brief: Brief,
    private readonly onAnswer: (answer: LapAnswer) => void,
    lifetime: AbortSignal,
  ) {
    const { layout } = states.before;
    const holes = layout.south.holes.map(({ name }): Place => ({ side: 'south', hole: name }));
    this.tasks = new Tasks(lifetime);
    this.laps = lapsOf(states.after.events);
    this.board.draw('hawalis', layout);
    this.board.setPlayable(holes);
    for (const mark of ['hint', 'from'] as const)
      this.board.mark(mark, [{ side: 'south', hole: problem.move }]);
    brief.say('plain', coachText().whereEnds(problem.move));
    const caption = h('div', { class: 'caption' }, this.words);
    const properties = { class: 'table coach counting', 'data-phase': 'asking' };
    this.element = h('div', properties, brief.element, this.board.element, caption, this.tools);
    onKey(lifetime, (key) => {
      const place = holes.find(({ hole }) => hole === key);
      if (place) this.pick(place);
      return Boolean(place);
    });
  }

  /** Says how it went. A wrong answer is replayed, and any lap can be seen again. */
  conclude(verdict: string, right: boolean, next: Action): void {
    const again = this.laps.map((_, lap) => ({
      text: String(lap + 1),
      run: () => this.tasks.run((signal) => this.playLap(lap, signal)),
    }));
    const row = chips(coachText().eachLap, again);
    const { kind, events } = this.states.after;
    const nothing = this.problem.takes === 0 ? ` ${boardText().takesNothing}` : '';
    const truth = describeSowing(kind, events) + nothing;
    this.brief.say(right ? 'good' : 'bad', `${verdict} ${truth}`, row);
    this.element.dataset.phase = right ? 'solved' : 'missed';
    const onward = button(next, 'primary');
    fill(this.tools, onward);
    onward.focus({ preventScroll: true });
    this.board.unmark('hint', 'will-end');
    if (right) this.drawAfter(this.laps.length, events);
    else this.tasks.run((signal) => this.replay(row, signal));
  }

  /** The hole may be changed until the counters are answered too. */
  private pick({ side, hole }: Place): void {
    if (side !== 'south' || this.element.dataset.phase !== 'asking') return;
    const answer = (takes: number) => {
      this.element.dataset.phase = 'showing';
      this.board.setPlayable([]);
      fill(this.tools);
      fill(this.words);
      this.onAnswer({ ends: hole, takes, milliseconds: performance.now() - this.began });
    };
    const buttons = this.problem.choices.map((takes) =>
      button({ label: String(takes), run: () => answer(takes) }, 'answer'),
    );
    this.board.mark('will-end', [{ side, hole }]);
    this.brief.say('plain', coachText().howMany(this.problem.move, hole));
    fill(this.tools, ...buttons);
    buttons[0]?.focus({ preventScroll: true });
  }

  private stateAfter(laps: number): GameState {
    const layout = structuredClone(this.states.before.layout);
    for (const event of this.laps.slice(0, laps).flat()) applyEvent(layout, event);
    return { ...this.states.before, layout };
  }

  private drawAfter(laps: number, events: GameEvent[]): void {
    this.board.draw('hawalis', this.stateAfter(laps).layout);
    this.board.unmark('will-take', 'landed');
    this.board.markMove(events);
  }

  private async playLap(lap: number, signal: AbortSignal): Promise<void> {
    const events = this.laps[lap] ?? [];
    const { from, end } = landmarks(events);
    const last = lap === this.laps.length - 1;
    if (!from || !end) return;
    fill(this.words, ...withNotation(coachText().lap(lap + 1, from, end.hole, last)));
    if (settings.speed !== 'instant') {
      const before = this.stateAfter(lap);
      this.drawAfter(lap, []);
      const playback = new Playback(
        this.board,
        before,
        { ...before, events },
        () => undefined,
        signal,
      );
      await unlessAborted(signal, playback.run());
    }
    this.drawAfter(lap + 1, events);
  }

  private async replay(row: HTMLElement, signal: AbortSignal): Promise<void> {
    for (const lap of this.laps.keys()) {
      lightChip(row, lap);
      await this.playLap(lap, signal);
      await unlessAborted(signal, pause(BETWEEN_LAPS_MS, signal));
    }
  }
}
