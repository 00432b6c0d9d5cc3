// A game as a graph: a bar for each position, up where the near side leads and down where the far
// one does. Proved bars are solid, and estimates pale.
import { shareOf } from '../analysis/values';
import type { Kind, Side } from '../core/types';
import { appText, reviewText } from '../strings';
import { fill, h, styled, svg } from '../ui/dom';
import { isFault, type Judgement } from './reviewing';

/** A draw, or an even game, still shows as a bar this high. */
const THINNEST = 0.03;

interface Point {
  /** South's, from 0 to 1. */
  share: number;
  proved: boolean;
}

/** The position before the first move, and after each move and its die. */
function pointsOf(kind: Kind, moves: Judgement[]): Point[] {
  const point = (side: Side, score: number, proved: boolean) => {
    const share = shareOf(kind, score);
    return { share: side === 'south' ? share : 1 - share, proved };
  };
  const start = moves
    .slice(0, 1)
    .map(({ side, before }) => point(side, before.score, before.proved));
  return start.concat(
    moves.map(({ side, after, lost_to_die }) =>
      point(side, after.score - lost_to_die, after.proved),
    ),
  );
}

function bars(points: Point[], side: Side, proved: boolean): SVGElement {
  const outlines = points.map((point, ply) => {
    if (point.proved !== proved || point.share >= 0.5 !== (side === 'south')) return '';
    const height = Math.max(THINNEST, Math.abs(point.share - 0.5));
    return `M${ply} .5h1v${side === 'south' ? -height : height}h-1z`;
  });
  return svg('path', { d: outlines.join(''), class: `${side} ${proved ? 'proved' : 'estimated'}` });
}

export class Graph {
  readonly element: HTMLElement;
  private readonly bars: SVGElement;
  private readonly dots = h('div');

  /** The move list does the same for the keyboard, so this is only a picture. */
  constructor(
    private readonly kind: Kind,
    plies: number,
    goTo: (ply: number) => void,
  ) {
    const { south, north } = appText().sides;
    this.bars = svg('svg', { viewBox: `0 0 ${plies + 1} 1`, preserveAspectRatio: 'none' });
    const plot = h('div', { class: 'plot' }, this.bars, h('i', { class: 'cursor' }), this.dots);
    const point = ({ clientX, buttons }: PointerEvent) => {
      const { left, width } = plot.getBoundingClientRect();
      const ply = Math.floor(((clientX - left) / width) * (plies + 1));
      if (buttons === 1) goTo(Math.min(plies, Math.max(0, ply)));
    };
    plot.addEventListener('pointerdown', point);
    plot.addEventListener('pointermove', point);
    const axis = h('div', { class: 'axis muted' }, h('span', {}, south), h('span', {}, north));
    const properties = {
      class: 'graph',
      dir: 'ltr',
      role: 'img',
      'aria-label': reviewText().graph,
    };
    this.element = styled(h('div', properties, axis, plot), { points: plies + 1 });
  }

  draw(moves: Judgement[]): void {
    const points = pointsOf(this.kind, moves);
    const kinds = [true, false].flatMap((proved) => [
      bars(points, 'south', proved),
      bars(points, 'north', proved),
    ]);
    fill(this.bars, ...kinds);
    const dot = ({ ply, mistake }: Judgement) =>
      styled(h('i', { class: mistake ? 'dot mistake' : 'dot' }), { at: ply });
    fill(this.dots, ...moves.filter(isFault).map(dot));
  }

  seeFrom(near: Side): void {
    this.element.dataset.near = near;
  }

  point(ply: number): void {
    styled(this.element, { at: ply });
  }
}
