// An exercise is named in full by its address, so it survives a reload or a change of language.
import { queryOf } from '../core/links';
import { randomSeed } from '../core/rules';
import type { Line } from '../core/types';
import { playText, reviewText } from '../strings';
import type { Action } from '../ui/controls';
import { PlainError } from '../ui/notices';
import { navigate, replaceAddress } from '../ui/router';

export const LEARN = '#/learn';

export function reviewAddress(line: Line, ply?: number): string {
  return `#/review?${queryOf(line)}${ply === undefined ? '' : `&ply=${ply}`}`;
}

export function reviewAction(line: Line): Action {
  return { label: reviewText().review, icon: 'graph', run: () => navigate(reviewAddress(line)) };
}

/** Move number `ply` of the line is a mistake, and `best` was better. */
export function puzzleAddress(line: Line, ply: number, best: string): string {
  return `#/puzzle?${queryOf(line)}&ply=${ply}&best=${best}`;
}

export function numberIn(query: URLSearchParams, name: string, least: number, most: number) {
  const text = query.get(name);
  if (text === null) return undefined;
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (!(number >= least && number <= most)) throw new PlainError(playText().badOption(name));
  return number;
}

/** The address's seed. If it has none, it is given one. */
export function pinnedSeed(path: string, query: URLSearchParams): number {
  const seed = numberIn(query, 'seed', 0, 2 ** 32 - 1) ?? randomSeed();
  query.set('seed', String(seed));
  replaceAddress(`${path}?${query.toString()}`);
  return seed;
}

/** Opens the next of a series in place of this one, so that Back leaves the series. */
export function goOn(address: string): void {
  replaceAddress(address);
  navigate(address);
}

export function withoutSeed(path: string, query: URLSearchParams): string {
  const kept = new URLSearchParams([...query].filter(([name]) => name !== 'seed'));
  return `${path}?${kept.toString()}`;
}
