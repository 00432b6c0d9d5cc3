// The sheets of a kit: a board, the cards, the table of actions and the rules.
import { actionTable } from '../board/action_table';
import { columnsOf, spotOf } from '../board/geometry';
import { card } from '../board/pieces';
import { CHARACTERS, charactersOf, type GameState, type Side, SIDES } from '../core/types';
import { appText, boardText } from '../strings';
import { type Child, h, notation, range, styled } from '../ui/dom';
import { nameOf, ruleList, sourceNotes } from './pages';

/** Four rows of nine, as styles/kit.css lays them out. */
const CARDS_A_SHEET = 36;

/** Every sheet says which rules it is for. */
function sheet(start: GameState, look: string, ...content: Child[]): HTMLElement {
  const spec = start.game !== start.kind && notation(start.game);
  const heading = h('div', { class: 'sheet-heading' }, h('h2', {}, nameOf(start)), spec);
  return h('section', { class: `sheet ${look}` }, h('div', {}, heading, ...content));
}

/** Each hole shows what it starts with. North's side is turned to face North. */
function sideOfBoard(start: GameState, side: Side, columns: number): Child[] {
  const far = side === 'north' ? 'far' : '';
  const holes = start.layout[side].holes.map(({ name, count, cards }, index) => {
    const { row, column, next } = spotOf(start, columns, index, !far);
    const [character] = charactersOf(cards);
    const content = [character && card(character), notation(`×${count}`), h('b', {}, name)];
    const hole = h('div', { class: `pit ${far}`, 'data-next': next }, h('div', {}, ...content));
    return styled(hole, { row, column });
  });
  const owner = h('div', {}, boardText().store(start.kind, side));
  return [...holes, start.kind !== 'hawalis' && h('div', { class: `pit bank ${far}` }, owner)];
}

function boardSheet(start: GameState): HTMLElement {
  const columns = columnsOf(start.kind, start.layout.south.holes.length);
  const label = boardText().board(appText().games[start.kind]);
  const board = h(
    'div',
    { class: `paper-board ${start.kind}`, dir: 'ltr', role: 'img', 'aria-label': label },
    ...SIDES.flatMap((side) => sideOfBoard(start, side, columns)),
  );
  return sheet(start, 'board-sheet', styled(board, { columns }));
}

function cardSheets(start: GameState): HTMLElement[] {
  const dealt = SIDES.flatMap((side) => start.layout[side].holes).flatMap(({ cards }) =>
    charactersOf(cards),
  );
  const cards = CHARACTERS.flatMap((kind) => dealt.filter((each) => each === kind)).map((each) =>
    card(each, boardText().characters[each]),
  );
  return range(Math.ceil(cards.length / CARDS_A_SHEET)).map((index) => {
    const some = cards.slice(index * CARDS_A_SHEET, (index + 1) * CARDS_A_SHEET);
    return sheet(start, 'card-sheet', h('div', { class: 'paper-cards' }, ...some));
  });
}

export function sheetsOf(start: GameState): Child[] {
  return [
    boardSheet(start),
    ...cardSheets(start),
    start.kind === 'kalawacki' && sheet(start, 'action-sheet', actionTable(start)),
    sheet(start, 'rule-sheet', ruleList(start), ...sourceNotes(start)),
  ];
}
