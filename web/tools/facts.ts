// Asks the library for its games, settings, words and numbers, and writes them as a module. They
// are then constants with exact types, so a setting that lacks its words does not compile.
import { readFileSync, writeFileSync } from 'node:fs';
import { type Argument, Library } from '../src/core/wasm';

interface General {
  GAMES: { game: string; settings: { name: string; choices?: string[] }[] }[];
  CARD_NAMES: Record<string, string>;
}

/** The page has its own words for these, in both its languages. */
const UNUSED = ['about', 'alias', 'value'];

function table<Value>(keys: string[], valueOf: (key: string) => Value): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}

export function writeFacts(wasmFile: string, path: string): void {
  const library = new Library(new WebAssembly.Module(readFileSync(wasmFile)));
  const ask = (name: string, ...args: Argument[]) => {
    const answer = library.call({ name, args }) as Record<string, unknown>;
    if ('error' in answer) throw new Error(`${name}: ${String(answer.error)}`);
    return answer;
  };
  const general = ask('facts_general') as unknown as General;
  const { GAMES, CARD_NAMES } = general;
  const CHARACTERS = Object.keys(CARD_NAMES);
  const settings = GAMES.flatMap((game) => game.settings);
  const EFFECTS = settings.find(({ name }) => name === `${CHARACTERS[0] ?? ''}1`)?.choices ?? [];
  const deed = (card: string, effect: string) =>
    ask('facts_action', `kalawacki:${card}1=${effect}`, card, 1).words;
  const facts = {
    ...general,
    GAMES: JSON.parse(
      JSON.stringify(GAMES, (key, value: unknown) => (UNUSED.includes(key) ? undefined : value)),
    ) as unknown,
    CHARACTERS,
    EFFECTS,
    DEEDS: table(CHARACTERS, (card) => table(EFFECTS, (effect) => deed(card, effect))),
    FAIR_STARTS: table(
      GAMES.map(({ game }) => game),
      (game) => ask('facts_fair_starts', game).starts,
    ),
  };
  const lines = Object.entries(facts).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
  );
  writeFileSync(path, `// Written by tools/facts.ts.\n${lines.join('')}`);
}
