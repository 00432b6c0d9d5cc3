// The moves of a game, a turn of each side to a row, with buttons to step through them.
import type { GameState, Side } from '../core/types';
import { playText } from '../strings';
import { iconButton, setEnabled } from '../ui/controls';
import { type Child, h, refill } from '../ui/dom';
import { shortcuts } from '../ui/keys';

/** Of a longer game, only so many moves either side of the current one are listed. */
export const REACH = 400;

const STEPS = ['first', 'back', 'forward', 'last'] as const;
type Step = (typeof STEPS)[number];

/** A move in the list. What is `below` it breaks its row, and takes the whole width. */
export interface Entry {
  number: number;
  side: Side;
  content: Child[];
  below: HTMLElement[];
}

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

/** `opening` stands before the first move. */
export function moveRows(entries: Entry[], opening: HTMLElement[]): HTMLElement[] {
  const aside = (content: HTMLElement[]) =>
    content.length > 0 ? [h('li', { class: 'aside' }, ...content)] : [];
  const rows = aside(opening);
  let row: (Record<Side, HTMLElement> & { number: number }) | undefined;
  for (const { number, side, content, below } of entries) {
    if (row?.number !== number) {
      row = { number, south: h('span'), north: h('span') };
      rows.push(h('li', {}, h('span', { class: 'muted' }, String(number)), row.south, row.north));
    }
    row[side].append(...content.filter((child): child is Node | string => Boolean(child)));
    rows.push(...aside(below));
    if (below.length > 0) row = undefined;
  }
  if (entries.length === 0) rows.push(h('li', { class: 'whole muted' }, playText().noMoves));
  return rows;
}

/** Only one move is a stop for the Tab key; the arrow keys step from there. */
export function moveButton(
  text: string,
  key: number,
  { isCurrent, isTabStop }: { isCurrent: boolean; isTabStop: boolean },
  onclick: () => void,
): HTMLElement {
  const properties = {
    type: 'button',
    class: 'move notation',
    tabindex: isTabStop ? 0 : -1,
    'data-key': key,
    'aria-current': isCurrent && 'step',
    onclick,
  };
  return h('button', properties, text);
}

export function comment(text: string): HTMLElement {
  return h('p', { class: 'comment', dir: 'auto' }, text);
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

  /** `goTo` is given the number of moves to show played. `tools` stand beside the steps. */
  constructor(
    lifetime: AbortSignal,
    private readonly goTo: (ply: number) => void,
    tools: HTMLElement[] = [],
  ) {
    const buttons = STEPS.map((step) => this.stepButton(step));
    const steps = h('div', { class: 'steps', dir: 'ltr' }, ...buttons, ...tools);
    this.element = h('div', { class: 'move-list' }, steps, this.list);
    shortcuts(lifetime, {
      Home: () => this.take('first'),
      ArrowLeft: () => this.take('back'),
      ArrowRight: () => this.take('forward'),
      End: () => this.take('last'),
    });
    // The list is first drawn before it is on the page, where it has no size to scroll in.
    const observer = new ResizeObserver(() => this.scrollToCurrent());
    observer.observe(this.list);
    lifetime.addEventListener('abort', () => observer.disconnect());
  }

  /** Back and forward once more, for the tool bar of a phone, where the list may be out of sight. */
  thumbSteps(): HTMLElement {
    const buttons = [this.stepButton('back'), this.stepButton('forward')];
    return h('div', { class: 'thumb-steps', dir: 'ltr' }, ...buttons);
  }

  /** `comments` are indexed by the number of moves that they follow. */
  draw(played: GameState['played'], ply: number, comments: readonly string[] = []): void {
    const numbers = turnNumbers(played);
    const notesAt = (at: number) => (comments[at] ? [comment(comments[at])] : []);
    const entries = played.flatMap(({ move, side }, index): Entry[] => {
      if (Math.abs(index - ply) > REACH) return [];
      const at = index + 1;
      const role = { isCurrent: at === ply, isTabStop: at === Math.max(1, ply) };
      const content = [moveButton(move, at, role, () => this.goTo(at)), ...notesAt(at)];
      return [{ number: numbers[index] ?? 0, side, content, below: [] }];
    });
    this.show(moveRows(entries, notesAt(0)), ply, played.length);
  }

  /** The steps go along a line of `length` moves, of which `ply` are played. */
  show(rows: HTMLElement[], ply: number, length: number): void {
    this.ply = ply;
    this.length = length;
    for (const [step, element] of this.stepButtons) setEnabled(element, this.target(step) !== ply);
    refill(this.list, ...rows);
    this.scrollToCurrent();
  }

  take(step: Step): void {
    const ply = this.target(step);
    if (ply !== this.ply) this.goTo((this.ply = ply));
  }

  /** Not scrollIntoView, which on a phone would scroll the board out of sight. */
  private scrollToCurrent(): void {
    const current = this.list.querySelector<HTMLElement>('[aria-current]');
    const middle = current ? current.offsetTop + current.offsetHeight / 2 : 0;
    this.list.scrollTop = middle - this.list.clientHeight / 2;
  }

  private target(step: Step): number {
    const ply = { first: 0, back: this.ply - 1, forward: this.ply + 1, last: this.length }[step];
    return Math.max(0, Math.min(ply, this.length));
  }

  private stepButton(step: Step): HTMLElement {
    const label = playText().steps[step];
    const element = iconButton({ label, icon: step, run: () => this.take(step) });
    this.stepButtons.push([step, element]);
    return element;
  }
}
