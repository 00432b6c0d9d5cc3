// The board: it draws a layout, wears marks, and reports what the player points at and picks.
import { isClockwise } from '../core/specs';
import {
  type GameEvent,
  type Hole,
  type Kind,
  type Layout,
  opponent,
  type Place,
  type Rules,
  type Side,
  SIDES,
  STORE,
} from '../core/types';
import { appText, boardText } from '../strings';
import { setEnabled } from '../ui/controls';
import { fill, h, setAttribute, styled } from '../ui/dom';
import { columnsOf, type Direction, distanceAlong, type Spot, spotOf } from './geometry';
import { holeAt, samePlace, storeOf } from './layout';
import { holeLabel, landmarks } from './narration';
import { die, pebbles, seeds, stack, storedPieces } from './pieces';
import { watchPointing } from './pointing';

/** Each is a class of styles/marks.css. */
export type Mark =
  | 'from'
  | 'to'
  | 'taken'
  | 'will-end'
  | 'will-take'
  | 'hint'
  | 'acting'
  | 'landed';

export interface BoardListener {
  pick(place: Place): void;
  /** Hover, keyboard focus or a long press; null when it ends. */
  point?(place: Place | null): void;
  /** Stores are buttons too, and both taps of a double tap count. */
  editing?: boolean;
}

interface Cell {
  place: Place;
  element: HTMLElement;
  bowl: HTMLElement;
  count: HTMLElement;
  badge: HTMLElement;
  spot?: Spot;
  /** The label of what was last drawn, which spares drawing it again. */
  drawn?: string;
}

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

export class Board {
  /** Holds the cells, and whatever flies over them. */
  readonly surface = h('div', { class: 'board', role: 'group' });
  readonly element = h('div', { class: 'board-frame', dir: 'ltr' }, this.surface);
  readonly middle = h('div', { class: 'middle' });
  flipped = false;
  private rules: Rules = { kind: 'hawalis', game: '' };
  private cells: Cell[] = [];
  private columns = 0;

  constructor(
    private readonly listener: BoardListener,
    private seat: Side = 'south',
  ) {}

  get kind(): Kind {
    return this.rules.kind;
  }

  /** The side at the bottom: the player's own, unless the board is flipped. */
  get near(): Side {
    return this.flipped ? opponent(this.seat) : this.seat;
  }

  draw({ kind, game }: Rules, layout: Layout): void {
    const columns = columnsOf(kind, layout.south.holes.length);
    if (game !== this.rules.game || columns !== this.columns)
      this.build({ kind, game }, columns, layout);
    for (const cell of this.cells) {
      const store = { name: STORE, count: layout[cell.place.side].store, cards: '' };
      this.drawCell(cell, holeAt(layout, cell.place) ?? store);
    }
  }

  flip(): void {
    this.flipped = !this.flipped;
    this.arrange();
  }

  sitAt(side: Side): void {
    this.seat = side;
    this.arrange();
  }

  /** Only these holes are stops for the Tab key; the arrow keys reach all. */
  setPlayable(places: Place[]): void {
    for (const { place, element, spot } of this.cells) {
      if (!spot) continue;
      const playable = places.some((other) => samePlace(place, other));
      setEnabled(element, playable);
      element.tabIndex = playable ? 0 : -1;
    }
  }

  mark(mark: Mark, places: (Place | undefined)[]): void {
    for (const { place, element } of this.cells) {
      const marked = places.some((other) => other && samePlace(place, other));
      element.classList.toggle(mark, marked);
    }
  }

  /** Marks where a move began and ended, and what it took. */
  markMove(events: GameEvent[]): void {
    const { from, end, captures } = landmarks(events);
    this.mark('from', [from]);
    this.mark('to', [end]);
    this.mark('taken', captures);
  }

  unmark(...marks: Mark[]): void {
    for (const { element } of this.cells) element.classList.remove(...marks);
  }

  /** Pins a small note to each hole for which `badge` gives one. */
  setBadges(badge: (place: Place) => Node | undefined): void {
    for (const cell of this.cells) fill(cell.badge, badge(cell.place));
  }

  showDie(face: number | undefined): void {
    fill(this.middle, face !== undefined && die(face));
  }

  bowl(place: Place): HTMLElement {
    return this.cells.find((cell) => samePlace(cell.place, place))?.bowl ?? this.middle;
  }

  private build(rules: Rules, columns: number, layout: Layout): void {
    const { kind } = rules;
    this.rules = rules;
    this.columns = columns;
    this.cells = SIDES.flatMap((side) => {
      const holes = layout[side].holes.map(({ name }) => this.newHole({ side, hole: name }));
      return kind === 'hawalis' ? holes : [...holes, this.newStore(side)];
    });
    styled(this.element, { columns }).dataset.kind = kind;
    this.element.classList.toggle('clockwise', isClockwise(rules));
    setAttribute(this.surface, 'aria-label', boardText().board(appText().games[kind]));
    fill(this.surface, this.middle, ...this.cells.map(({ element }) => element));
    this.arrange();
  }

  private newHole(place: Place): Cell {
    const element = h('button', { type: 'button', class: 'cell hole', 'data-hole': place.hole });
    setAttribute(element, 'data-once', !this.listener.editing);
    const cell = newCell(place, element, place.hole);
    watchPointing(element, {
      pick: () => this.listener.pick(place),
      point: (on) => this.listener.point?.(on ? place : null),
    });
    element.addEventListener('keydown', (event) => {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.neighbour(cell, direction)?.element.focus();
    });
    return cell;
  }

  private newStore(side: Side): Cell {
    const place = storeOf(side);
    const element = this.listener.editing
      ? h('button', {
          type: 'button',
          class: 'cell store',
          onclick: () => this.listener.pick(place),
        })
      : h('div', { class: 'cell store', role: 'img' });
    return newCell(place, element, '');
  }

  private arrange(): void {
    for (const side of SIDES) {
      const near = side === this.near;
      for (const [index, cell] of this.cells.filter(({ place }) => place.side === side).entries()) {
        cell.element.classList.toggle('far', !near);
        if (cell.place.hole === STORE) continue;
        cell.spot = spotOf(this.rules, this.columns, index, near);
        styled(cell.element, { row: cell.spot.row, column: cell.spot.column });
        cell.element.dataset.next = cell.spot.next;
      }
    }
  }

  private neighbour({ spot: from }: Cell, direction: Direction): Cell | undefined {
    const distance = ({ spot }: Cell) => (from && spot ? distanceAlong(direction, from, spot) : 0);
    const ahead = this.cells.filter((cell) => distance(cell) > 0);
    return ahead.sort((a, b) => distance(a) - distance(b))[0];
  }

  private drawCell(cell: Cell, hole: Hole): void {
    const label = holeLabel(this.kind, cell.place, hole);
    if (label === cell.drawn) return;
    cell.drawn = label;
    setAttribute(cell.element, 'aria-label', label);
    setAttribute(cell.element, 'data-count', hole.count);
    cell.element.classList.toggle('crater', hole.cards === null);
    fill(cell.count, hole.cards !== null && String(hole.count));
    if (hole.name === STORE) fill(cell.bowl, storedPieces(hole.count));
    else if (this.kind === 'kalawacki') fill(cell.bowl, stack(hole.cards ?? ''));
    else if (this.kind === 'kalah') fill(cell.bowl, seeds(hole.count));
    else fill(cell.bowl, pebbles(hole.count, this.cells.indexOf(cell)));
  }
}

function newCell(place: Place, element: HTMLElement, name: string): Cell {
  const bowl = h('span', { class: 'bowl' });
  const count = h('span', { class: 'count' });
  const badge = h('span', { class: 'badge' });
  const label = h('span', { class: 'label' }, h('span', { class: 'name' }, name), count);
  element.dataset.side = place.side;
  element.append(bowl, label, badge);
  return { place, element, bowl, count, badge };
}
