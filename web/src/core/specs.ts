// A game's settings, from the library's catalogue and the clean spec that the library wrote.
import { DIE_FACES, EFFECTS, FAIR_STARTS, GAMES } from './facts';
import { type Character, CHARACTERS, type Kind, type Rules } from './types';

type Catalogue<K extends Kind> = Extract<(typeof GAMES)[number], { kind: K }>;
export type Setting<K extends Kind = Kind> = Catalogue<K>['settings'][number];
export type Preset = Catalogue<Kind>['presets'][number];
export type Effect = (typeof EFFECTS)[number];
/** A setting that says what a character does on a face. */
export type Throw = Extract<Setting, { name: `${Character}${number}` }>;

export const FACES = Array.from({ length: DIE_FACES }, (_, index) => index + 1);

/** The library numbers its kinds in the order that it lists them. */
export function numberOf(kind: Kind): number {
  return GAMES.findIndex((game) => game.kind === kind);
}

export function settingsOf(kind: Kind): readonly Setting[] {
  return GAMES[numberOf(kind)]?.settings ?? [];
}

export function presetsOf(kind: Kind): readonly Preset[] {
  return GAMES[numberOf(kind)]?.presets ?? [];
}

export function isThrow(setting: Setting): setting is Throw {
  return 'choices' in setting && setting.choices[0] === EFFECTS[0];
}

/** The settings that are not at their defaults, by name. */
export function changesOf({ game }: Rules): Map<string, string> {
  const changes = game.split(':')[1]?.split(',') ?? [];
  return new Map(changes.map((change) => change.split('=') as [string, string]));
}

export function valueOf(rules: Rules, name: Setting['name']): string {
  const usual = () => settingsOf(rules.kind).find((setting) => setting.name === name)?.default;
  return changesOf(rules).get(name) ?? usual() ?? '';
}

/** Whether positions have the values that they have under the usual rules. */
export function playsAsUsual(rules: Rules): boolean {
  const changes = changesOf(rules);
  return !settingsOf(rules.kind).some(
    (setting) => setting.changes === 'play' && changes.has(setting.name),
  );
}

export function isClockwise(rules: Rules): boolean {
  return valueOf(rules, 'direction') === 'clockwise';
}

export function effectOf(rules: Rules, actor: Character, face: number): Effect {
  return valueOf(rules, `${actor}${face}` as Throw['name']) as Effect;
}

/** The faces, with neighbours grouped if no character tells them apart: usually 1, 2, 3 and 4–6. */
export function outcomesOf(rules: Rules): Outcome[] {
  const column = (face: number) => CHARACTERS.map((actor) => effectOf(rules, actor, face)).join();
  const outcomes: Outcome[] = [];
  for (const face of FACES) {
    const before = outcomes.at(-1);
    if (before && column(before.face) === column(face)) before.last = face;
    else outcomes.push({ face, last: face });
  }
  return outcomes;
}

/** The faces from `face`, which stands for them all, to `last`. */
export interface Outcome {
  face: number;
  last: number;
}

/** Starts that are proved draws. The library has them for few specs. */
export function fairStartsOf(game: string): readonly string[] {
  return Object.entries(FAIR_STARTS).find(([spec]) => spec === game)?.[1] ?? [];
}
