import { changesOf } from '../core/specs';
import { KINDS, type Rules, type Side } from '../core/types';
import type { SavedGame } from '../storage/games';
import { appText, houseText, locale, playText } from '../strings';
import { type Child, h, notation } from '../ui/dom';
import { presetName } from './house_rules';
import { playerName } from './players';

const LONGEST_SETTINGS = 100;

function variantOf(rules: Rules): Child {
  const settings = rules.game.slice(rules.kind.length + 1);
  if (settings.length > LONGEST_SETTINGS) return houseText().houseRules(changesOf(rules).size);
  return presetName(rules) ?? (settings && notation(settings));
}

/** The game's name in the page's language, and any settings. */
export function gameTitle(game: string): Child[] {
  const kind = KINDS.find((each) => each === game.split(':')[0]);
  return kind
    ? [h('b', {}, appText().games[kind]), ' ', variantOf({ kind, game })]
    : [notation(game)];
}

/** A link to a saved game, which says who played and how it stands. */
export function gameSummary(game: SavedGame, standing: string): HTMLElement {
  const text = playText();
  const name = (side: Side) => h('bdi', {}, playerName(game.players, side));
  const date = new Date(game.updated).toLocaleDateString(locale(), { dateStyle: 'medium' });
  return h(
    'a',
    { href: `#/play/${encodeURIComponent(game.id)}` },
    h('span', { class: 'swatch', 'data-kind': game.kind }),
    h('span', { class: 'title' }, ...gameTitle(game.game)),
    h('span', { class: 'standing' }, standing),
    h('span', { class: 'who' }, name('south'), ` ${text.versus} `, name('north')),
    h('span', { class: 'when muted' }, `${text.moveCount(game.moves.length)} · ${date}`),
  );
}
