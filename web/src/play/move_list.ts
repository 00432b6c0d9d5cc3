// The moves of a game, a turn of each side to a row, with buttons to step through them.
import type { GameState, Side } from '../core/types';
import { playText } from '../strings';
import { iconButton, setEnabled } from '../ui/controls';
import { type Child, h, refill } from '../ui/dom';
import { shortcuts } from '../ui/keys';

/** Of a longer game, only so many moves either side of the current one are listed. */
const REACH = 400;

const STEPS = ['first', 'back', 'forward', 'last'] as const;
type Step = (typeof STEPS)[number];

type Row = Record<Side, Child[]> & { number: number };

/** Each move's number in the list, which goes up at each of South's turns. */
export function turnNumbers(played: GameState['played']): number[] {
  let number = 0;
  return played.map(({ side }, index) =>
    opensRow(played[index - 1]?.side, side) ? ++number : number,
  );
}

/** Whether a move of `side` gets a new number, after one of `previous`. */
export function opensRow(previous: Side | undefined, side: Side): boolean {
  return !previous || (side === 'south' && previous === 'north');
}

export class MoveList {
  readonly element: HTMLElement;
  private readonly list = h('ol', {
    class: 'move-rows',
    dir: 'ltr',
    'aria-label': playText().moves,
  });
  private readonly stepButtons: [Step, HTMLElement][] = [];
  private ply = 0;
  private length = 0;

  /** `goTo` is given the number of moves to show played. */
  constructor(
    lifetime: AbortSignal,
    private readonly goTo: (ply: number) => void,
  ) {
    const buttons = STEPS.map((step) => this.stepButton(step));
    const steps = h('div', { class: 'steps', dir: 'ltr' }, ...buttons);
    this.element = h('div', { class: 'move-list' }, steps, this.list);
    shortcuts(lifetime, {
      Home: () => this.take('first'),
      ArrowLeft: () => this.take('back'),
      ArrowRight: () => this.take('forward'),
      End: () => this.take('last'),
    });
  }

  /** Back and forward once more, for the tool bar of a phone, where the list may be out of sight. */
  thumbSteps(): HTMLElement {
    const buttons = [this.stepButton('back'), this.stepButton('forward')];
    return h('div', { class: 'thumb-steps', dir: 'ltr' }, ...buttons);
  }

  /** `comments` are indexed by the number of moves that they follow. */
  draw(played: GameState['played'], ply: number, comments: readonly string[] = []): void {
    this.ply = ply;
    this.length = played.length;
    for (const [step, element] of this.stepButtons) setEnabled(element, this.target(step) !== ply);
    const rows = this.rows(played, comments).map(({ number, south, north }) =>
      h(
        'li',
        {},
        h('span', { class: 'muted' }, String(number)),
        h('span', {}, ...south),
        h('span', {}, ...north),
      ),
    );
    const opening = comments[0] && h('li', { class: 'whole' }, comment(comments[0]));
    refill(
      this.list,
      opening,
      ...rows,
      played.length === 0 && h('li', { class: 'whole muted' }, playText().noMoves),
    );

    // Not scrollIntoView, which on a phone would scroll the board out of sight.
    const current = this.list.querySelector<HTMLElement>('[aria-current]');
    this.list.scrollTop = current ? current.offsetTop - this.list.clientHeight / 2 : 0;
  }

  private target(step: Step): number {
    const ply = { first: 0, back: this.ply - 1, forward: this.ply + 1, last: this.length }[step];
    return Math.max(0, Math.min(ply, this.length));
  }

  take(step: Step): void {
    const ply = this.target(step);
    if (ply !== this.ply) this.goTo((this.ply = ply));
  }

  private stepButton(step: Step): HTMLElement {
    const label = playText().steps[step];
    const element = iconButton({ label, icon: step, run: () => this.take(step) });
    this.stepButtons.push([step, element]);
    return element;
  }

  private rows(played: GameState['played'], comments: readonly string[]): Row[] {
    const rows: Row[] = [];
    const numbers = turnNumbers(played);
    for (const [index, { move, side }] of played.entries()) {
      const number = numbers[index] ?? 0;
      if (Math.abs(index - this.ply) > REACH) continue;
      if (rows.at(-1)?.number !== number) rows.push({ number, south: [], north: [] });
      const note = comments[index + 1];
      rows.at(-1)?.[side].push(this.moveButton(move, index + 1), note && comment(note));
    }
    return rows;
  }

  /** Only the current move is a stop for the Tab key; the arrow keys step from there. */
  private moveButton(move: string, ply: number): HTMLElement {
    const properties = {
      type: 'button',
      class: 'move notation',
      tabindex: ply === Math.max(1, this.ply) ? 0 : -1,
      'data-key': ply,
      'aria-current': ply === this.ply && 'step',
      onclick: () => this.goTo(ply),
    };
    return h('button', properties, move);
  }
}

function comment(text: string): HTMLElement {
  return h('p', { class: 'comment', dir: 'auto' }, text);
}
