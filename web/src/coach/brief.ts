// The card beside the board, which says what to do and how it went.
import { coachText } from '../strings';
import { type Child, fill, h, withNotation } from '../ui/dom';
import { icon } from '../ui/icons';
import { announce } from '../ui/notices';
import { LEARN } from './addresses';

export type Mood = 'plain' | 'good' | 'bad';

export class Brief {
  readonly element: HTMLElement;
  private readonly message = h('p', { class: 'message' });
  private readonly more = h('div', { class: 'more' });

  constructor(title: string, detail: string, back = LEARN) {
    const label = coachText().back;
    const properties = { class: 'button quiet icon-only', href: back, 'aria-label': label };
    const heading = h(
      'div',
      { class: 'brief-heading' },
      h('a', properties, icon('back')),
      h('h1', {}, title),
      h('span', { class: 'muted small' }, detail),
    );
    this.element = h('section', { class: 'brief' }, heading, this.message, this.more);
  }

  say(mood: Mood, text: string, ...more: Child[]): void {
    const mark = mood !== 'plain' && icon(mood === 'good' ? 'check' : 'close');
    if (this.element.isConnected) announce(text);
    this.element.dataset.mood = mood;
    fill(this.message, mark, h('span', {}, ...withNotation(text)));
    fill(this.more, ...more);
  }
}

/** Small buttons in a row, of which the one last pressed stays lit. */
export function chips(label: string, items: { text: string; run: () => void }[]): HTMLElement {
  const buttons = items.map(({ text, run }, index) => {
    const onclick = () => {
      lightChip(row, index);
      run();
    };
    return h('button', { type: 'button', class: 'move notation', onclick }, text);
  });
  const properties = { class: 'chips', dir: 'ltr', role: 'group', 'aria-label': label };
  const row: HTMLElement = h('div', properties, ...buttons);
  return row;
}

export function lightChip(row: HTMLElement, index: number): void {
  row.querySelector('[aria-current]')?.removeAttribute('aria-current');
  row.children[index]?.setAttribute('aria-current', 'step');
}
