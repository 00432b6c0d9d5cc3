// Showing the engine's values. A proof is a word or a number with a tick; an estimate never is.
import { outcome } from '../board/pieces';
import { stateOf } from '../core/rules';
import { outcomesOf } from '../core/specs';
import {
  type EngineLine,
  extended,
  type GameState,
  type Kind,
  lineOf,
  opponent,
  type Rules,
  type Side,
  SIDES,
  type Standing,
} from '../core/types';
import { analysisText, appText } from '../strings';
import { type Child, fill, h, styled } from '../ui/dom';
import { icon } from '../ui/icons';

/** A lead of this many seeds fills about three quarters of the bar. */
const BIG_LEAD = 8;

function signed(lead: number, digits: number): string {
  const size = Math.abs(lead).toFixed(digits);
  return Number(size) === 0 ? size : `${lead > 0 ? '+' : '−'}${size}`;
}

/** An estimate is kept off 0% and 100%, which would read as certainty. */
export function percent(score: number, exact: boolean): string {
  const rounded = Math.round(100 * score);
  return `${exact ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}

export function faceChance({ faces, proved }: EngineLine, face: number): string {
  return percent(faces?.[face - 1] ?? 0, proved);
}

export function valueText(kind: Kind, { score, proved, value }: Standing): string {
  if (kind === 'kalah') return signed(score, proved ? 0 : 1);
  return proved && value ? analysisText().results[value] : percent(score, proved);
}

export function valueBadge(kind: Kind, line: Standing, best: boolean): HTMLElement {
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

/** The mover's part of a bar. */
export function shareOf(kind: Kind, score: number): number {
  return kind === 'kalah' ? 1 / (1 + 3 ** (-score / BIG_LEAD)) : score;
}

function bar(kind: Kind, score: number): HTMLElement {
  return styled(h('span', { class: 'bar' }), { share: shareOf(kind, score) });
}

/** How the game stands, whoever is to move: South's part of it, against North's. */
export class Gauge {
  private readonly labels = { south: h('span'), north: h('span') };
  readonly element = h(
    'div',
    { class: 'gauge', 'aria-hidden': 'true' },
    this.labels.south,
    h('span', { class: 'bar' }),
    this.labels.north,
  );

  draw({ kind, turn }: GameState, best: EngineLine): void {
    const share = shareOf(kind, best.score);
    const leader = share >= 0.5 ? turn : opponent(turn);
    const line = leader === turn ? best : reversed(kind, best);
    for (const side of SIDES) {
      fill(
        this.labels[side],
        appText().sides[side],
        side === leader && valueBadge(kind, line, false),
      );
    }
    styled(this.element, { share: turn === 'south' ? share : 1 - share });
  }
}

/** The same line, as the other side sees it. */
export function reversed(kind: Kind, line: EngineLine): EngineLine {
  const value = line.value && ({ win: 'loss', draw: 'draw', loss: 'win' } as const)[line.value];
  return { ...line, value, score: (kind === 'kalah' ? 0 : 1) - line.score };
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

/** Whose each move of a line is. None if it is refused, as a proof that runs past a repetition is. */
export async function sidesOf(state: GameState, { line }: EngineLine): Promise<Side[]> {
  const allButLast = line.slice(0, MOVES_SHOWN).slice(0, -1); // which may still want its die
  const end = await stateOf(extended(lineOf(state), ...allButLast)).catch(() => undefined);
  return end ? [...end.played.slice(state.played.length).map(({ side }) => side), end.turn] : [];
}

/** `sides` says whose each move of the line is. */
export function valueRow(
  rules: Rules,
  line: EngineLine,
  sides: Side[],
  best: boolean,
  onTry: (moves: string[]) => void,
): HTMLElement {
  const { kind } = rules;
  const { move, faces } = line;
  const sequel = faces
    ? outcomesOf(rules).map((each) =>
        trial([`${move}:${each.face}`], onTry, 'face', outcome(each), faceChance(line, each.face)),
      )
    : line.line.slice(1, MOVES_SHOWN).map((next, index) => {
        const look = sides[index + 1] === sides[0] ? 'notation' : 'notation reply';
        return trial(line.line.slice(0, index + 2), onTry, look, next);
      });
  return h(
    'li',
    { 'data-move': move },
    trial([move], onTry, 'notation first', move),
    h('span', { class: 'worth' }, valueBadge(kind, line, best), bar(kind, line.score)),
    h('span', { class: 'sequel', dir: 'ltr' }, ...sequel),
  );
}
