// Kalawacki's table of actions.
import { CHARACTERS } from '../core/types';
import { boardText } from '../strings';
import { h } from '../ui/dom';
import { card, die } from './pieces';

export function actionTable(): HTMLElement {
  const text = boardText();
  const rows = CHARACTERS.map((character) => {
    const deeds = text.deeds[character].map((deed, index) => h('dd', {}, die(index + 1), deed));
    return h('div', {}, h('dt', {}, card(character), text.characters[character]), ...deeds);
  });
  return h(
    'div',
    {},
    h('p', { class: 'muted' }, text.actionNote),
    h('dl', { class: 'action-table' }, ...rows),
  );
}
