// How a game's rules differ from the usual ones, in the words of the form that sets them.
import { changesOf, type Effect, isThrow, presetsOf, settingsOf } from '../core/specs';
import type { Character, Kind, Rules } from '../core/types';
import { boardText, houseText } from '../strings';
import { isolated } from '../strings/grammar';
import type { Label, NamedPreset } from '../strings/house.en';

/** More than this are counted. The table of actions has them all. */
const THROWS_LISTED = 3;

export function namedPresets(kind: Kind): NamedPreset[] {
  return presetsOf(kind).filter((preset): preset is NamedPreset => preset.game !== kind);
}

/** The name of the preset that has exactly these rules, if there is one. */
export function presetName({ kind, game }: Rules): string | undefined {
  const preset = namedPresets(kind).find((each) => each.game === game);
  return preset && houseText().presets[preset.name];
}

/** A line for each; none under the usual rules. */
export function changesInWords(rules: Rules): string[] {
  const text = houseText();
  const changes = changesOf(rules);
  const changed = settingsOf(rules.kind).filter(({ name }) => changes.has(name));
  const throws = changed.filter(isThrow).map(({ name }) => {
    const who = text.throwOf(boardText().characters[name[0] as Character], Number(name[1]));
    return `${who}: ${text.effects[changes.get(name) as Effect].toLowerCase()}`;
  });
  const others = changed.flatMap((setting) => {
    const value = changes.get(setting.name) ?? '';
    if (isThrow(setting)) return [];
    if ('choices' in setting) return text.labels[`${setting.name}=${value}` as Label];
    return `${text.labels[setting.name]}: ${'letters' in setting ? isolated(value) : value}`;
  });
  return [
    ...others,
    ...(throws.length > THROWS_LISTED ? [text.throwsChanged(throws.length)] : throws),
  ];
}
