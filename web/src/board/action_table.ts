// Kalawacki's table of actions, under the rules in play.
import { changesOf, effectOf, FACES } from '../core/specs';
import { type Character, CHARACTERS, type Rules } from '../core/types';
import { boardText } from '../strings';
import { type Child, h, styled } from '../ui/dom';
import { card, die } from './pieces';

/** A face that does nothing is left out, unless a house rule made it so. */
function action(rules: Rules, actor: Character, face: number): Child {
  const text = boardText();
  const effect = effectOf(rules, actor, face);
  const changed = changesOf(rules).has(`${actor}${face}`);
  if (effect === 'nothing' && !changed) return null;
  const tag = changed && h('b', { class: 'tag' }, text.houseRule);
  return h('dd', {}, die(face), h('span', {}, `${text.deed(actor, effect)} `, tag));
}

export function actionTable(rules: Rules): HTMLElement {
  const text = boardText();
  const rows = CHARACTERS.map((actor) => {
    const actions = FACES.map((face) => action(rules, actor, face)).filter(Boolean);
    const row = h('div', {}, h('dt', {}, card(actor), text.characters[actor]), ...actions);
    return styled(row, { actions: actions.length, 'action-rows': Math.ceil(actions.length / 3) });
  });
  return h(
    'div',
    {},
    h('p', { class: 'muted' }, text.actionNote),
    h('dl', { class: 'action-table' }, ...rows),
  );
}
