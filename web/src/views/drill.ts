// `#/drill/THEME?grade=2&seed=7`. Without a theme the seed picks one, and without a grade the
// player's progress does.
import { goOn, pinnedSeed, withoutSeed } from '../coach/addresses';
import { Brief } from '../coach/brief';
import { ExerciseTable, type Script } from '../coach/exercise_table';
import { MOST_GRADE, poseDrill, THEMES } from '../coach/exercises';
import { firstTry, noteTry } from '../coach/first_tries';
import { loadProgress, noteDrill } from '../coach/progress';
import { stateOf } from '../core/rules';
import { appText, coachText } from '../strings';
import { attempt, PlainError } from '../ui/notices';
import { numberIn } from '../ui/query';
import type { View } from '../ui/router';

export const drillView: View = async ({ id, query }, lifetime) => {
  const text = coachText();
  const path = `#/drill/${id}`;
  const seed = pinnedSeed(path, query);
  const theme = id ? THEMES.find((name) => name === id) : THEMES[seed % THEMES.length];
  const standing = (await loadProgress()).drills.find((drills) => drills.theme === theme);
  if (!theme || !standing) throw new PlainError(appText().noSuchPage);

  const grade = numberIn(query, 'grade', 1, MOST_GRADE) ?? standing.next_grade;
  const exercise = await poseDrill(theme, grade, seed);
  const name = `${theme}/${grade}/${seed}`;
  const script: Script = {
    task: `${text.playAndWin} ${text.advice[theme]}`,
    onTrack: text.stillWinning,
    reproach: ({ value }) => (value === 'draw' ? text.thrownToDraw : text.thrownToLoss),
    praise: (helped) => (helped || firstTry(name) === false ? text.wonWithHelp : text.wonCleanly),
    settled: (clean) => noteTry(name, clean) && attempt(noteDrill(theme, grade, clean)),
    next: { label: text.nextDrill, run: () => goOn(withoutSeed(path, query)) },
  };
  const title = text.themes[theme];
  const brief = new Brief(title, text.grade(grade));
  const first = await stateOf(exercise.start);
  return { title, element: new ExerciseTable(exercise, first, brief, script, lifetime).element };
};
