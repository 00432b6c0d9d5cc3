// How the latest exercises went at the first try, so that a reload neither counts one again nor
// forgets that help was given.
import { Format } from '../storage/format';

const KEY = 'duru.tries';
const MOST_KEPT = 200;
const FORMAT = new Format<{ tries: [exercise: string, clean: boolean][] }>(
  1,
  ({ tries }) => Array.isArray(tries) && tries.every(Array.isArray),
);

/** Whether it went cleanly, or undefined if it is new. */
export function firstTry(exercise: string): boolean | undefined {
  return FORMAT.read(KEY)?.tries.find(([name]) => name === exercise)?.[1];
}

/** Returns whether this try is the first, and so is the one to count. */
export function noteTry(exercise: string, clean: boolean): boolean {
  if (firstTry(exercise) !== undefined) return false;
  const earlier = FORMAT.read(KEY)?.tries.slice(1 - MOST_KEPT) ?? [];
  FORMAT.write(KEY, { tries: [...earlier, [exercise, clean]] });
  return true;
}
