// Every view, by the name that follows `#/`.
import { appText } from '../strings';
import type { View } from '../ui/router';
import { analysisView } from './analysis';
import { gamesView } from './games';
import { homeView } from './home';
import { playView } from './play';
import { rulesView } from './rules';
import { setupView } from './setup';

export const VIEWS = new Map<string, View>([
  ['', homeView],
  ['play', playView],
  ['games', gamesView],
  ['analysis', analysisView],
  ['setup', setupView],
  ['rules', rulesView],
]);

/** The header's links. Each leads to the first of its views, and is lit in all of them. */
export function sections(): { label: string; views: string[] }[] {
  const { nav } = appText();
  return [
    { label: nav.play, views: ['', 'play'] },
    { label: nav.games, views: ['games'] },
    { label: nav.analysis, views: ['analysis', 'setup'] },
    { label: nav.rules, views: ['rules'] },
  ];
}
