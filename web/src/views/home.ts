// The first screen: each game is one tap away.
import { backupNote, oldSafariNote } from '../backup/note';
import { card, die, pebbles } from '../board/pieces';
import { CHARACTERS, freshLine, type Kind, KINDS, usualRules } from '../core/types';
import { openNewGame } from '../play/options';
import { startGame } from '../play/start';
import { gameSummary } from '../play/summary';
import { RoomList } from '../rooms/list';
import { lobby } from '../rooms/lobby';
import { listGames } from '../storage/games';
import { appText, coachText, playText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { h } from '../ui/dom';
import type { View } from '../ui/router';

/** What the hollows of each picture hold. */
const PICTURED = { hawalis: [3, 0, 1, 4, 2, 2, 5, 3, 0, 3], kalah: [4, 5, 0, 6, 4, 1, 4, 7, 5, 3] };

function picture(kind: Kind): HTMLElement {
  const pieces =
    kind === 'kalawacki'
      ? [...CHARACTERS.map((character) => card(character)), die(3)]
      : PICTURED[kind].map((count, index) => h('span', { class: 'bowl' }, pebbles(count, index)));
  return h(
    'div',
    { class: 'picture', 'data-kind': kind, 'aria-hidden': 'true', dir: 'ltr' },
    ...pieces,
  );
}

function gameCard(kind: Kind): HTMLElement {
  const text = playText();
  const name = appText().games[kind];
  const play = () => startGame(freshLine(kind));
  const art = picture(kind);
  art.addEventListener('click', play);
  const buttons = buttonRow(
    button({ label: text.play, run: play }, 'primary', { 'aria-label': text.playGame(name) }),
    button({ label: text.options, run: () => openNewGame(usualRules(kind)) }, '', {
      'aria-label': text.optionsFor(name),
    }),
  );
  return h(
    'section',
    { class: 'game-card' },
    art,
    h('h2', {}, name),
    h('p', { class: 'muted' }, text.blurbs[kind]),
    buttons,
  );
}

export const homeView: View = (_, lifetime) => {
  const text = playText();
  const unfinished = listGames().games.find(({ result, record }) => !result && !record);
  const element = h(
    'div',
    { class: 'page home' },
    h(
      'div',
      { class: 'welcome' },
      h('h1', {}, h('img', { src: 'icon.svg', alt: appText().name }), text.headline),
      h('p', { class: 'muted' }, text.tagline),
    ),
    new RoomList(lifetime).element,
    unfinished && h('div', { class: 'saved-game resume' }, gameSummary(unfinished, text.resume)),
    oldSafariNote(),
    backupNote(),
    h('div', { class: 'game-cards' }, ...KINDS.map(gameCard)),
    lobby(lifetime),
    h('a', { class: 'invitation', href: '#/learn' }, coachText().invitation),
  );
  return { title: appText().nav.play, element };
};
