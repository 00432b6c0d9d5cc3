// `#/kit/SPEC`: the sheets to print, to play by those rules at a table.
import { sentences } from '../board/narration';
import { rulesAddress } from '../core/links';
import { SIDES } from '../core/types';
import { nameOf, startIn } from '../rulebook/pages';
import { sheetsOf } from '../rulebook/sheets';
import { appText, boardText } from '../strings';
import { rulesText } from '../strings/rules';
import { button, buttonRow } from '../ui/controls';
import { h } from '../ui/dom';
import type { View } from '../ui/router';

export const kitView: View = async (route) => {
  const text = rulesText().kit;
  const start = await startIn(route);
  const holes = SIDES.flatMap((side) => start.layout[side].holes);
  const count = holes.reduce((sum, hole) => sum + hole.count, 0);
  const needs =
    start.kind === 'kalawacki' ? text.cards : text.pieces(boardText().pieces(start.kind, count));
  const buttons = buttonRow(
    button({ label: text.print, icon: 'print', run: () => print() }, 'primary'),
    h('a', { class: 'button', href: rulesAddress(start.game) }, appText().nav.rules),
  );
  const element = h(
    'div',
    { class: 'page kit' },
    h('div', { class: 'page-heading' }, h('h1', {}, text.title), buttons),
    h('p', { class: 'muted' }, sentences(text.about, needs)),
    ...sheetsOf(start),
  );
  return { title: nameOf(start), element };
};
