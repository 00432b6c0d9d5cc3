import { type Side, SIDES } from '../core/types';
import { playText } from '../strings';
import { PlainError } from './notices';

/** A whole number in an address: undefined if it is absent, and refused by name if it is bad. */
export function numberIn(query: URLSearchParams, name: string, least: number, most: number) {
  const text = query.get(name);
  if (text === null) return undefined;
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (!(number >= least && number <= most)) throw new PlainError(playText().badOption(name));
  return number;
}

/** The side from which the board is seen. */
export function sideIn(query: URLSearchParams): Side {
  const given = query.get('as')?.trim().toLowerCase() ?? 'south';
  const side = SIDES.find((each) => each === given);
  if (!side && given !== 'both') throw new PlainError(playText().badOption('as'));
  return side ?? 'south';
}
