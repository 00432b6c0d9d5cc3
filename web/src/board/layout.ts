// What stands where, and how an event changes it. There are no rules here: events say everything.
import {
  type GameEvent,
  type Hole,
  type Layout,
  type Place,
  type Side,
  STORE,
} from '../core/types';

export function holeAt(layout: Layout, { side, hole }: Place): Hole | undefined {
  return layout[side].holes.find(({ name }) => name === hole);
}

export function storeOf(side: Side): Place {
  return { side, hole: STORE };
}

export function samePlace(a: Place, b: Place): boolean {
  return a.side === b.side && a.hole === b.hole;
}

export function add(layout: Layout, place: Place, count: number, cards = ''): void {
  const hole = holeAt(layout, place);
  if (hole) {
    hole.count += count;
    hole.cards = (hole.cards ?? '') + cards;
  } else {
    layout[place.side].store += count;
  }
}

/** Takes `count` pieces, from `index` up. */
export function remove(layout: Layout, place: Place, count: number, index = 0): void {
  const hole = holeAt(layout, place);
  if (hole) {
    hole.count -= count;
    hole.cards &&= hole.cards.slice(0, index) + hole.cards.slice(index + count);
  } else {
    layout[place.side].store -= count;
  }
}

/** Where the pieces that an event moves end up, if they stay on the board. */
export function destination(event: GameEvent): Place | undefined {
  if (!('to_side' in event) || !event.to_side || !event.to_hole) return undefined;
  return { side: event.to_side, hole: event.to_hole };
}

export function applyEvent(layout: Layout, event: GameEvent): void {
  if (event.type === 'drop') {
    add(layout, event, 1, event.cards);
  } else if (event.type === 'vaporise') {
    const hole = holeAt(layout, event);
    if (hole) hole.cards = null;
  } else if (event.type !== 'action' && 'count' in event) {
    remove(layout, event, event.count, 'index' in event ? event.index : 0);
    const target = destination(event);
    if (target) add(layout, target, event.count, event.cards);
  }
}
