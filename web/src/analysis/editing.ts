// Editing a layout by hand. Whether the result is a position is for the library to say.
import { add, holeAt, remove } from '../board/layout';
import {
  type Character,
  type Kind,
  type Layout,
  type Place,
  type Side,
  SIDES,
} from '../core/types';

export type Tool = 'add' | 'remove' | 'clear' | 'crater';

export function edit(layout: Layout, place: Place, tool: Tool, character?: Character): void {
  const hole = holeAt(layout, place);
  const count = hole?.count ?? layout[place.side].store;
  if (tool === 'add') add(layout, place, 1, character);
  else if (tool === 'remove') remove(layout, place, Math.min(1, count), count - 1);
  else remove(layout, place, count);
  if (hole && tool !== 'add') hole.cards = tool === 'crater' ? null : (hole.cards ?? '');
}

export function clear(layout: Layout): void {
  for (const side of SIDES) {
    layout[side] = {
      holes: layout[side].holes.map(({ name }) => ({ name, count: 0, cards: '' })),
      store: 0,
    };
  }
}

export function positionText(kind: Kind, layout: Layout, turn: Side): string {
  const sides = SIDES.map((side) => {
    const { holes, store } = layout[side];
    const contents = holes.map(({ count, cards }) => {
      if (kind !== 'kalawacki') return count;
      return cards === '' ? '-' : (cards ?? 'x');
    });
    return (kind === 'hawalis' ? contents : [...contents, store]).join(',');
  });
  return `${sides.join('/')} ${turn.charAt(0)}`;
}
