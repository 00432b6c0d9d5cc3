import { type Kind, KINDS } from '../core/types';
import { appText } from '../strings';
import { h } from './dom';

/** A link for each game: `prefix`, and then its name. */
export function gameTabs(prefix: string, current: Kind): HTMLElement {
  const tab = (kind: Kind) =>
    h(
      'a',
      { href: prefix + kind, 'aria-current': kind === current && 'page' },
      appText().games[kind],
    );
  return h('div', { class: 'tabs' }, ...KINDS.map(tab));
}
