// Every view, by the name that follows `#/`.
import { appText, coachText } from '../strings';
import type { View } from '../ui/router';
import { homeView } from './home';
import { playView } from './play';

/** Only what a first game needs is in the first load. */
export const VIEWS = new Map<string, () => View | Promise<View>>([
  ['', () => homeView],
  ['play', () => playView],
  ['room', async () => (await import('./room')).roomView],
  ['games', async () => (await import('./games')).gamesView],
  ['backup', async () => (await import('./backup')).backupView],
  ['analysis', async () => (await import('./analysis')).analysisView],
  ['setup', async () => (await import('./setup')).setupView],
  ['rules', async () => (await import('./rules')).rulesView],
  ['kit', async () => (await import('./kit')).kitView],
  ['learn', async () => (await import('./learn')).learnView],
  ['lesson', async () => (await import('./lesson')).lessonView],
  ['laps', async () => (await import('./laps')).lapsView],
  ['drill', async () => (await import('./drill')).drillView],
  ['review', async () => (await import('./review')).reviewView],
  ['puzzle', async () => (await import('./puzzle')).puzzleView],
]);

/** The header's links. Each leads to the first of its views, and is lit in all of them. */
export function sections(): { label: string; views: string[] }[] {
  const { nav } = appText();
  return [
    { label: nav.play, views: ['', 'play', 'room'] },
    { label: coachText().learn, views: ['learn', 'lesson', 'laps', 'drill'] },
    { label: nav.games, views: ['games', 'backup'] },
    { label: nav.analysis, views: ['analysis', 'setup', 'review', 'puzzle'] },
    { label: nav.rules, views: ['rules', 'kit'] },
  ];
}
