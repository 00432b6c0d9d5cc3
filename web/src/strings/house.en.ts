import type { Effect, Preset, Setting, Throw } from '../core/specs';
import type { Kind } from '../core/types';
import { countEn } from './grammar';

/** A setting's name; or for one with choices, each `name=value` but the default. */
type LabelOf<S extends Setting> = S extends { choices: readonly (infer Choice extends string)[] }
  ? `${S['name']}=${Exclude<Choice, S['default']>}`
  : S['name'];
export type Label = LabelOf<Exclude<Setting, Throw>>;
/** Not those that are only another name for the usual rules. */
export type NamedPreset = Exclude<Preset, { game: Kind }>;

export const house = {
  presets: {
    kiarabu: 'Kiarabu',
    avalanche: 'Avalanche',
    'six-seeds': 'Six seeds',
    'empty-capture': 'Empty capture',
    'three-cards': 'Three cards',
    'gentle-dancer': 'Gentle dancer',
  } satisfies Record<NamedPreset['name'], string>,
  labels: {
    columns: 'Columns',
    'capture=column': 'Capture even behind an empty hole',
    'direction=clockwise': 'Sow clockwise',
    pits: 'Pits a side',
    seeds: 'Seeds a pit',
    'capture=empty': 'Capture even with nothing opposite',
    'end=mover': 'End only when the mover’s row is empty',
    'leftovers=finisher': 'Whoever runs out takes the leftovers',
    'sowing=avalanche': 'Sow on from an occupied pit',
    layout: 'Layout',
    cards: 'Cards an ambo',
  } satisfies Record<Label, string>,
  effects: {
    nothing: 'Nothing',
    leaves: 'Leaves the game',
    'one-leaves': 'One other leaves the game',
    'others-leave': 'The others leave the game',
    'all-leave': 'The stack leaves the game',
    vaporise: 'Makes a crater opposite',
    'all-on': 'The stack moves one on',
    'others-on': 'The others move one on',
    'others-ten-on': 'The others move ten on',
    across: 'Moves across',
    'one-across': 'One other moves across',
    gather: 'Gathers the row’s top cards',
    'to-hippie': 'Moves to the closest hippie',
  } satisfies Record<Effect, string>,

  usual: 'Usual',
  singleSettings: 'Change single rules',
  shuffle: 'Shuffle the characters',
  fairStart: 'Fair start',
  aboutFairStart:
    'The first player can force a win from the usual start. A fair one moves up to three seeds, and is a proved draw.',
  noFairStart: 'Fair starts are built in only for Kalah with the usual rules.',
  fairAndFixed: 'A link cannot have both a fair start and a position or moves.',
  isFairStart: 'A fair start: a proved draw',
  throwOf: (actor: string, face: number) => `The ${actor} on a ${face}`,
  throwsChanged: (count: number) => `${countEn(count, 'throw')} of the die changed`,
  houseRules: (count: number) => countEn(count, 'house rule'),
  spec: 'The rules as text',
  otherGame: (game: string) => `These are rules for ${game}.`,
  read: 'Read or print these rules',
};
