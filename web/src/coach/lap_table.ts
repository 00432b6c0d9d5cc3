// A board on which a lap problem is answered, and then replayed a lap at a time.
import { Board } from '../board/board';
import { describeSowing } from '../board/narration';
import { stateOf } from '../core/rules';
import { freshLine, type GameState, type Place } from '../core/types';
import { boardText, coachText } from '../strings';
import { type Action, button } from '../ui/controls';
import { fill, h } from '../ui/dom';
import { onKey } from '../ui/keys';
import type { Brief } from './brief';
import type { LapProblem } from './exercises';
import { LapReplay } from './lap_replay';
import type { LapAnswer } from './progress';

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

  constructor(
    private readonly problem: LapProblem,
    private readonly states: { before: GameState; after: GameState },
    private readonly brief: Brief,
    private readonly onAnswer: (answer: LapAnswer) => void,
    private readonly lifetime: AbortSignal,
  ) {
    const { layout } = states.before;
    const holes = layout.south.holes.map(({ name }): Place => ({ side: 'south', hole: name }));
    this.board.draw(states.before, layout);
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
    const { before, after } = this.states;
    const replay = new LapReplay(this.board, this.words, before, after.events, this.lifetime);
    const nothing = this.problem.takes === 0 ? ` ${boardText().takesNothing}` : '';
    const truth = describeSowing(after) + nothing;
    this.brief.say(right ? 'good' : 'bad', `${verdict} ${truth}`, replay.stops);
    this.element.dataset.phase = right ? 'solved' : 'missed';
    const onward = button(next, 'primary');
    fill(this.tools, replay.controls, onward);
    onward.focus({ preventScroll: true });
    this.board.unmark('will-end'); // the starting hole keeps its ring, since each round ends there
    if (right) replay.showWholeMove();
    else replay.play();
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
}
