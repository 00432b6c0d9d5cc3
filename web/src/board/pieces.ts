// Pebbles, cards and the die.
import type { Outcome } from '../core/specs';
import { type Character, charactersOf } from '../core/types';
import { boardText } from '../strings';
import { h, range, styled } from '../ui/dom';

type Point = [x: number, y: number];

/** Beyond this a heap looks no different, and its number tells the rest. */
const MOST_PEBBLES = 48;
const MOST_IN_STORE = 72;
const FULL_STORE = 28;
const SUNFLOWER_SPACING = 0.6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function ring(count: number, radius: number, turn = 0): Point[] {
  return range(count).map((index) => {
    const angle = 2 * Math.PI * (index / count + turn);
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

function rows(...lengths: number[]): Point[] {
  return lengths.flatMap((length, row) =>
    range(length).map((index): Point => {
      return [1.1 * (index - (length - 1) / 2), row - (lengths.length - 1) / 2];
    }),
  );
}

/** Shapes that the eye knows without counting, in pebble widths from the middle. */
const PATTERNS: Point[][] = [
  [],
  rows(1),
  ring(2, 0.6, 0.17),
  ring(3, 0.68),
  ring(4, 0.82, 1 / 8),
  [...ring(4, 1.1, 1 / 8), [0, 0]],
  rows(3, 3).map(([x, y]) => [x, 1.15 * y]),
  rows(2, 3, 2),
  rows(3, 2, 3),
  rows(3, 3, 3),
  rows(3, 4, 3),
];

function sunflower(count: number): Point[] {
  return range(count).map((index) => {
    const radius = SUNFLOWER_SPACING * Math.sqrt(index + 0.5);
    return [radius * Math.cos(index * GOLDEN_ANGLE), radius * Math.sin(index * GOLDEN_ANGLE)];
  });
}

export function pebble(): HTMLElement {
  return h('i', { class: 'pebble' });
}

function heap(points: Point[], size: number): HTMLElement {
  const placed = points.map(([x, y]) => styled(pebble(), { x, y }));
  return styled(h('span', { class: 'pebbles' }, ...placed), { size });
}

/** The size of pebble, as a part of the hole's width, at which `points` fit within `radius`. */
function sizeToFit(points: Point[], radius: number): number {
  const reach = Math.max(0, ...points.map((point) => Math.hypot(...point)));
  return Math.min(0.29, radius / (reach + 0.5));
}

function patternOf(count: number): Point[] {
  return PATTERNS[count] ?? sunflower(Math.min(count, MOST_PEBBLES));
}

/** For a round hole. `salt` tilts the pattern differently from one to the next. */
export function pebbles(count: number, salt = 0): HTMLElement {
  const tilt = (count < 4 ? 0.5 : 0.15) * Math.sin(salt * GOLDEN_ANGLE);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const points = patternOf(count).map(([x, y]): Point => [x * cos - y * sin, x * sin + y * cos]);
  return heap(points, sizeToFit(points, 0.42));
}

/** For a long pit, where the pattern stands upright and has more room. */
export function seeds(count: number): HTMLElement {
  const regular = count < PATTERNS.length;
  const points = patternOf(count).map(([x, y]): Point => (regular ? [y, x] : [0.85 * y, 1.25 * x]));
  return heap(points, sizeToFit(points, 0.6));
}

/** A heap that takes the shape of its store, and spreads as it grows. */
export function storedPieces(count: number): HTMLElement {
  const points = sunflower(Math.min(count, MOST_IN_STORE));
  const reach = SUNFLOWER_SPACING * Math.sqrt(Math.max(points.length, FULL_STORE));
  const placed = points.map(([x, y]) => styled(pebble(), { x: x / reach, y: y / reach }));
  return h('span', { class: 'hoard' }, ...placed);
}

function portrait(character: Character): HTMLElement {
  return h('i', { class: 'portrait', 'data-character': character });
}

export function card(character: Character, label = ''): HTMLElement {
  const text = label && h('b', {}, label);
  return h('span', { class: 'card', 'data-character': character }, portrait(character), text);
}

/** A tall stack goes on in a second column, and its cards are then numbered from the bottom. */
export function stack(cards: string): HTMLElement {
  const columns = [10, 20, 36].filter((most) => cards.length > most).length + 1;
  const perColumn =
    columns > 1 ? Math.max(10, Math.ceil(cards.length / columns)) : Math.max(7, cards.length + 1);
  const elements = charactersOf(cards).map((character, index) => {
    const element = card(character, columns > 1 ? String(index + 1) : character);
    const column = Math.floor(index / perColumn) + 1;
    return styled(element, { row: perColumn - (index % perColumn), column });
  });
  const element = h('span', { class: 'stack', 'data-columns': columns }, ...elements);
  return styled(element, { 'stack-columns': columns, 'stack-rows': perColumn });
}

/** Which of a die's nine spots each face shows. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

export function die(face: number): HTMLElement {
  const pips = range(9).map((spot) => h('i', { class: PIPS[face]?.includes(`${spot}`) && 'pip' }));
  return h('span', { class: 'die', role: 'img', 'aria-label': boardText().die(face) }, ...pips);
}

export function outcome({ face, last }: Outcome): HTMLElement {
  if (face === last) return die(face);
  return h('bdi', { class: 'quiet-faces', dir: 'ltr' }, `${face}–${last}`);
}
