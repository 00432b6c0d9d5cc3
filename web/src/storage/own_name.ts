// The name under which the player sits down in rooms.
import { Format } from './format';

const KEY = 'duru.player';
const FORMAT = new Format<{ name: string }>(1, ({ name }) => typeof name === 'string');

export function ownName(): string {
  return FORMAT.read(KEY)?.name ?? '';
}

export function keepOwnName(name: string): void {
  FORMAT.write(KEY, { name });
}
