// `#/rules/SPEC`: the rules of a game under its settings, from which it can be changed and played.
import { actionTable } from '../board/action_table';
import { kitAddress, rulesAddress } from '../core/links';
import { type GameState, lineOf } from '../core/types';
import { changesInWords } from '../play/house_rules';
import { openNewGame } from '../play/options';
import { RulesForm } from '../play/rules_form';
import { copyLinkAction } from '../play/sharing';
import { startGame } from '../play/start';
import { hostHasRooms } from '../rooms/api';
import { openInvitation } from '../rooms/dialogs';
import { rulesOf } from '../rulebook/chapters';
import { type Example, findExamples } from '../rulebook/examples';
import { figureOf } from '../rulebook/figures';
import { nameOf, ruleList, sourceNotes, startIn } from '../rulebook/pages';
import { appText, boardText, playText, roomText } from '../strings';
import { rulesText } from '../strings/rules';
import { type Action, button, buttonRow } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import { h, withNotation } from '../ui/dom';
import { gameTabs } from '../ui/game_tabs';
import { attempt } from '../ui/notices';
import { navigate, type View } from '../ui/router';

async function figuresOf(start: GameState): Promise<Map<Example, HTMLElement>> {
  const wanted = rulesOf(start).flatMap(({ example }) => example ?? []);
  const found = await findExamples(start, wanted);
  const firstMove = wanted.find((example) => example !== 'start' && found.has(example));
  const figures = new Map<Example, HTMLElement>();
  for (const [example, state] of found)
    figures.set(example, await figureOf(state, example === firstMove));
  return figures;
}

function openChanges(start: GameState): void {
  const text = rulesText();
  const form = new RulesForm(start, 'rules');
  const show = async () => {
    const line = await form.line();
    if (line) navigate(rulesAddress(line.game));
  };
  const done = button({ label: text.show, run: () => attempt(show()) }, 'primary');
  openDialog(text.change, form.element, done);
}

function ruleTools(start: GameState): HTMLElement {
  const text = rulesText();
  const link = location.origin + location.pathname + rulesAddress(start.game);
  const actions: Action[] = [
    { label: text.change, icon: 'sliders', run: () => openChanges(start) },
    { label: text.kit.title, icon: 'print', run: () => navigate(kitAddress(start.game)) },
    copyLinkAction(link),
  ];
  return h('div', { class: 'rule-tools' }, ...actions.map((action) => button(action, 'tool')));
}

function waysToPlay(start: GameState): HTMLElement {
  const text = playText();
  const play = text.playGame(appText().games[start.kind]);
  const row = buttonRow(
    button({ label: play, run: () => startGame(lineOf(start)) }, 'primary'),
    button({ label: text.options, run: () => openNewGame(start) }),
  );
  const invite = button({ label: roomText().invite, run: () => openInvitation(start) });
  void hostHasRooms().then((hasRooms) => hasRooms && row.append(invite));
  return row;
}

export const rulesView: View = async (route) => {
  const { nav } = appText();
  const start = await startIn(route);
  const figures = await figuresOf(start);
  const changes = changesInWords(start).map((words) => h('li', {}, ...withNotation(words)));
  const element = h(
    'div',
    { class: 'page narrow' },
    h('div', { class: 'page-heading' }, h('h1', {}, nav.rules), gameTabs('#/rules/', start.kind)),
    changes.length > 0 &&
      h('div', { class: 'note changes' }, h('h2', {}, nameOf(start)), h('ul', {}, ...changes)),
    ruleTools(start),
    ruleList(start, ({ example }) => example && figures.get(example)),
    start.kind === 'kalawacki' &&
      h('section', {}, h('h2', {}, boardText().actionTable), actionTable(start)),
    ...sourceNotes(start),
    waysToPlay(start),
  );
  return { title: `${nav.rules}: ${nameOf(start)}`, element };
};
