// An exercise is named in full by its address, so it survives a reload or a change of language.
import { randomSeed } from '../core/rules';
import { numberIn } from '../ui/query';
import { navigate, replaceAddress } from '../ui/router';

export const LEARN = '#/learn';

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
