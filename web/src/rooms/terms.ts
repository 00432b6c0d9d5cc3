// What an invitation is to: the game, its settings and its start.
import { rulesAddress } from '../core/links';
import { fairStartsOf } from '../core/specs';
import type { Side } from '../core/types';
import { changesInWords } from '../play/house_rules';
import type { Room } from '../storage/rooms';
import { appText, houseText, roomText } from '../strings';
import { h, withNotation } from '../ui/dom';

/** `side` is the one that the reader has, or is offered. */
export function termsOf(room: Room, side: Side): HTMLElement {
  const text = roomText();
  const { game, kind, start } = room;
  const changes = changesInWords(room);
  const fair = start && fairStartsOf(game).includes(start);
  const terms = [
    [h('a', { href: rulesAddress(game) }, text.rulesOf(appText().games[kind]))],
    ...(changes.length > 0 ? changes.map(withNotation) : [[text.usualSettings]]),
    ...(start ? [[fair ? houseText().isFairStart : text.setPosition]] : []),
    [text.youPlay(appText().sides[side])],
  ];
  return h('ul', { class: 'terms' }, ...terms.map((term) => h('li', {}, ...term)));
}
