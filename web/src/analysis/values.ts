// Showing the engine's values. A proof is a word or a number with a tick; an estimate never is.
import { outcome, OUTCOMES } from '../board/pieces';
import type { EngineLine, Kind } from '../core/types';
import { analysisText } from '../strings';
import { type Child, h, styled } from '../ui/dom';
import { icon } from '../ui/icons';

/** A lead of this many seeds fills about three quarters of the bar. */
const BIG_LEAD = 8;

function signed(lead: number, digits: number): string {
  const size = Math.abs(lead).toFixed(digits);
  return Number(size) === 0 ? size : `${lead > 0 ? '+' : '−'}${size}`;
}

/** An estimate is kept off 0% and 100%, which would read as certainty. */
function percent(score: number, exact: boolean): string {
  const rounded = Math.round(100 * score);
  return `${exact ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}

function valueText(kind: Kind, { score, proved, value }: EngineLine): string {
  if (kind === 'kalah') return signed(score, proved ? 0 : 1);
  return proved && value ? analysisText().results[value] : percent(score, proved);
}

export function valueBadge(kind: Kind, line: EngineLine, best: boolean): HTMLElement {
  const { proved, estimate } = analysisText();
  const properties = {
    class: 'value',
    'data-proved': line.proved && (line.value ?? 'chance'),
    'data-best': best,
  };
  const status = h('span', { class: 'unseen' }, ` ${line.proved ? proved : estimate}`);
  return h(
    'span',
    properties,
    h('bdi', {}, valueText(kind, line)),
    line.proved && icon('check'),
    status,
  );
}

function bar(kind: Kind, score: number): HTMLElement {
  const share = kind === 'kalah' ? 1 / (1 + 3 ** (-score / BIG_LEAD)) : score;
  return styled(h('span', { class: 'bar' }), { share });
}

/** A button that plays `moves`. */
function trial(
  moves: string[],
  onTry: (moves: string[]) => void,
  look: string,
  ...content: Child[]
): HTMLElement {
  const properties = {
    type: 'button',
    class: `move ${look}`,
    'data-key': moves.join(),
    title: analysisText().tryLine(moves.join(' ')),
  };
  return h('button', { ...properties, onclick: () => onTry(moves) }, ...content);
}

const MOVES_SHOWN = 10;

export function valueRow(
  kind: Kind,
  line: EngineLine,
  best: boolean,
  onTry: (moves: string[]) => void,
): HTMLElement {
  const { move, faces } = line;
  const sequel = faces
    ? OUTCOMES.map((face) =>
        trial(
          [`${move}:${face}`],
          onTry,
          'face',
          outcome(face),
          percent(faces[face - 1] ?? 0, line.proved),
        ),
      )
    : line.line
        .slice(1, MOVES_SHOWN)
        .map((next, index) => trial(line.line.slice(0, index + 2), onTry, 'notation', next));
  return h(
    'li',
    { 'data-move': move },
    trial([move], onTry, 'notation first', move),
    h('span', { class: 'worth' }, valueBadge(kind, line, best), bar(kind, line.score)),
    h('span', { class: 'sequel', dir: 'ltr' }, ...sequel),
  );
}
