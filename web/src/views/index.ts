// Every view, by the name that follows `#/`.
import { appText, coachText } from '../strings';
import type { View } from '../ui/router';
import { analysisView } from './analysis';
import { drillView } from './drill';
import { gamesView } from './games';
import { homeView } from './home';
import { lapsView } from './laps';
import { learnView } from './learn';
import { lessonView } from './lesson';
import { playView } from './play';
import { puzzleView } from './puzzle';
import { reviewView } from './review';
import { roomView } from './room';
import { rulesView } from './rules';
import { setupView } from './setup';

export const VIEWS = new Map<string, View>([
  ['', homeView],
  ['play', playView],
  ['room', roomView],
  ['games', gamesView],
  ['analysis', analysisView],
  ['setup', setupView],
  ['rules', rulesView],
  ['learn', learnView],
  ['lesson', lessonView],
  ['laps', lapsView],
  ['drill', drillView],
  ['review', reviewView],
  ['puzzle', puzzleView],
]);

/** The header's links. Each leads to the first of its views, and is lit in all of them. */
export function sections(): { label: string; views: string[] }[] {
  const { nav } = appText();
  return [
    { label: nav.play, views: ['', 'play', 'room'] },
    { label: coachText().learn, views: ['learn', 'lesson', 'laps', 'drill'] },
    { label: nav.games, views: ['games'] },
    { label: nav.analysis, views: ['analysis', 'setup', 'review', 'puzzle'] },
    { label: nav.rules, views: ['rules'] },
  ];
}
