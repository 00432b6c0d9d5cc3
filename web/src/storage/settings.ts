import { LEVELS } from '../core/types';
import { type Fields, Format } from './format';

const KEY = 'duru.settings';
/** Only what the player has chosen is kept. Each value is checked as it is loaded. */
const FORMAT = new Format<Fields>(1, () => true);

/** Each setting's values. */
export const CHOICES = {
  language: ['en', 'ar'],
  theme: ['system', 'light', 'dark'],
  speed: ['slow', 'normal', 'fast', 'instant'],
  sound: [true, false],
  previews: [true, false],
  tables: [true, false],
  level: LEVELS,
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function load(): Settings {
  const defaults: Settings = {
    language: navigator.language.startsWith('ar') ? 'ar' : 'en',
    theme: 'system',
    speed: prefersStillness() ? 'instant' : 'normal',
    sound: true,
    previews: true,
    tables: true,
    level: '2',
  };
  const allowed: Partial<Record<string, readonly unknown[]>> = CHOICES;
  const kept = Object.entries(FORMAT.read(KEY) ?? {}).filter(
    ([name, value]) => Object.hasOwn(allowed, name) && allowed[name]?.includes(value),
  );
  return { ...defaults, ...Object.fromEntries(kept) };
}

export const settings: Readonly<Settings> = load();

export function reloadSettings(): void {
  Object.assign(settings, load());
}

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  FORMAT.write(KEY, { ...FORMAT.read(KEY), ...changes });
}
