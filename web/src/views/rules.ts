// `#/rules/GAME`
import { actionTable } from '../board/action_table';
import { freshLine, KINDS } from '../core/types';
import { startGame } from '../play/start';
import { appText, boardText, playText, rulesText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { h } from '../ui/dom';
import { gameTabs } from '../ui/game_tabs';
import type { View } from '../ui/router';

export const rulesView: View = ({ id }) => {
  const text = rulesText();
  const { games, nav } = appText();
  const kind = KINDS.find((name) => name === id) ?? 'hawalis';
  const rules = text[kind].map(([rule, ruling]) =>
    h(
      'li',
      {},
      rule,
      ruling && h('p', { class: 'muted' }, h('b', { class: 'tag' }, text.ruling), ' ', ruling),
    ),
  );
  const play = () => startGame(freshLine(kind));
  const element = h(
    'div',
    { class: 'page narrow' },
    h('div', { class: 'page-heading' }, h('h1', {}, nav.rules), gameTabs('#/rules/', kind)),
    h('ol', { class: 'rules' }, ...rules),
    kind === 'kalawacki' &&
      h('section', {}, h('h2', {}, boardText().actionTable), actionTable({ kind, game: kind })),
    h('p', { class: 'muted' }, text.sources[kind], kind !== 'kalah' && ` ${text.rulingNote}`),
    buttonRow(button({ label: playText().playGame(games[kind]), run: play }, 'primary')),
  );
  return { title: `${nav.rules}: ${games[kind]}`, element };
};
