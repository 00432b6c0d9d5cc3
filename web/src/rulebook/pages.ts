// What the page of rules and the printed kit share.
import { sentences } from '../board/narration';
import { stateOf } from '../core/rules';
import { presetsOf } from '../core/specs';
import { freshLine, type GameState, KINDS, type Rules } from '../core/types';
import { presetName } from '../play/house_rules';
import { appText, boardText } from '../strings';
import { rulesText } from '../strings/rules';
import { type Child, h } from '../ui/dom';
import type { Route } from '../ui/router';
import { type Rule, rulesOf } from './chapters';

/** The start of the game whose spec follows the view's name in the address. */
export function startIn({ id }: Route): Promise<GameState> {
  const spec = new URLSearchParams(`game=${id}`).get('game') ?? '';
  return stateOf(freshLine(spec === '' ? (KINDS[0] ?? '') : spec));
}

export function nameOf(rules: Rules): string {
  const preset = presetName(rules);
  return appText().games[rules.kind] + (preset ? `: ${preset}` : '');
}

function tag(words: string): HTMLElement {
  return h('b', { class: 'tag' }, words);
}

function ruling(words: string): HTMLElement {
  return h('p', { class: 'muted' }, tag(rulesText().ruling), ` ${words}`);
}

export function ruleList(start: GameState, figure?: (rule: Rule) => Child): HTMLElement {
  const items = rulesOf(start).map((rule) =>
    h(
      'li',
      {},
      `${rule.text} `,
      rule.house && tag(boardText().houseRule),
      rule.ruling && ruling(rule.ruling),
      figure?.(rule),
    ),
  );
  return h('ol', { class: 'rules' }, ...items);
}

export function sourceNotes({ kind, game }: Rules): Child[] {
  const { sources, rulingNote, hawalis } = rulesText();
  const isKiarabu = presetsOf(kind).some((each) => each.name === 'kiarabu' && each.game === game);
  return [
    isKiarabu && h('div', {}, h('p', {}, hawalis.kiarabu), ruling(hawalis.kiarabuRuling)),
    h('p', { class: 'muted' }, sentences(sources[kind], kind !== 'kalah' && rulingNote)),
  ];
}
