// The moves of a game, a turn of each side to a row, with buttons to step through them.
import type { GameState, Side } from '../core/types';
import { playText } from '../strings';
import { iconButton, setEnabled } from '../ui/controls';
import { type Child, h, refill } from '../ui/dom';
import { shortcuts } from '../ui/keys';

/** Of a longer game, only so many moves either side of the current one are listed. */
const REACH = 400;

type Row = Record<Side, Child[]> & { number: number };

export class MoveList {
  readonly element: HTMLElement;
  private readonly list = h('ol', {
    class: 'move-rows',
    dir: 'ltr',
    'aria-label': playText().moves,
  });
  private readonly backward: HTMLElement[];
  private readonly forward: HTMLElement[];
  private ply = 0;
  private length = 0;

  /** `goTo` is given the number of moves to show played. */
  constructor(
    lifetime: AbortSignal,
    private readonly goTo: (ply: number) => void,
  ) {
    const targets = {
      first: () => 0,
      back: () => this.ply - 1,
      forward: () => this.ply + 1,
      last: () => this.length,
    };
    const step = (name: keyof typeof targets) => () => {
      const ply = targets[name]();
      if (ply !== this.ply && ply >= 0 && ply <= this.length) goTo((this.ply = ply));
    };
    const stepButton = (name: keyof typeof targets) =>
      iconButton({ label: playText().steps[name], icon: name, run: step(name) });
    this.backward = [stepButton('first'), stepButton('back')];
    this.forward = [stepButton('forward'), stepButton('last')];
    const steps = h('div', { class: 'steps', dir: 'ltr' }, ...this.backward, ...this.forward);
    this.element = h('div', { class: 'move-list' }, steps, this.list);
    shortcuts(lifetime, {
      Home: step('first'),
      ArrowLeft: step('back'),
      ArrowRight: step('forward'),
      End: step('last'),
    });
  }

  /** `comments` are indexed by the number of moves that they follow. */
  draw(played: GameState['played'], ply: number, comments: readonly string[] = []): void {
    this.ply = ply;
    this.length = played.length;
    for (const element of this.backward) setEnabled(element, ply > 0);
    for (const element of this.forward) setEnabled(element, ply < played.length);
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

  private rows(played: GameState['played'], comments: readonly string[]): Row[] {
    const rows: Row[] = [];
    let number = 0;
    for (const [index, { move, side }] of played.entries()) {
      if (index === 0 || (side === 'south' && played[index - 1]?.side === 'north')) number++;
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
