import type { Side } from '../core/types';
import type { SavedGame } from '../storage/games';
import { appText, locale, playText } from '../strings';
import { h, notation } from '../ui/dom';
import { playerName } from './players';

/** A link to a saved game, which says who played and how it stands. */
export function gameSummary(game: SavedGame, standing: string): HTMLElement {
  const text = playText();
  const name = (side: Side) => h('bdi', {}, playerName(game.players, side));
  const date = new Date(game.updated).toLocaleDateString(locale(), { dateStyle: 'medium' });
  const variant = game.game.slice(game.kind.length + 1);
  return h(
    'a',
    { href: `#/play/${encodeURIComponent(game.id)}` },
    h('span', { class: 'swatch', 'data-kind': game.kind }),
    h(
      'span',
      { class: 'title' },
      h('b', {}, appText().games[game.kind]),
      ' ',
      variant && notation(variant),
    ),
    h('span', { class: 'standing' }, standing),
    h('span', { class: 'who' }, name('south'), ` ${text.versus} `, name('north')),
    h('span', { class: 'when muted' }, `${text.moveCount(game.moves.length)} · ${date}`),
  );
}
