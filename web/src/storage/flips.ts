// The games whose board the player has turned round.
import { Format } from './format';

const KEY = 'duru.flipped';
const MOST_KEPT = 200;
const FORMAT = new Format<{ games: string[] }>(1, ({ games }) => Array.isArray(games));

function flippedGames(): string[] {
  return FORMAT.read(KEY)?.games ?? [];
}

export function isFlipped(id: string): boolean {
  return flippedGames().includes(id);
}

export function setFlipped(id: string, flipped: boolean): void {
  const others = flippedGames().filter((other) => other !== id);
  FORMAT.write(KEY, { games: [...others, ...(flipped ? [id] : [])].slice(-MOST_KEPT) });
}
