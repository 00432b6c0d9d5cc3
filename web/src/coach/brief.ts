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
  private readonly more = h('div');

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
