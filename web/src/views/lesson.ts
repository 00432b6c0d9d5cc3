// `#/lesson/NAME?step=2`
import { goOn } from '../coach/addresses';
import { Brief } from '../coach/brief';
import { ExerciseTable } from '../coach/exercise_table';
import { courseOf, type Lesson, stepExercise } from '../coach/exercises';
import { titleOf, wordsOf } from '../coach/lesson_words';
import { noteLesson } from '../coach/progress';
import { stateOf } from '../core/rules';
import { freshLine } from '../core/types';
import { startGame } from '../play/start';
import { appText, coachText } from '../strings';
import type { Action } from '../ui/controls';
import { attempt, PlainError } from '../ui/notices';
import { numberIn } from '../ui/query';
import type { View } from '../ui/router';

function afterStep(lesson: Lesson, step: number, following: Lesson | undefined): Action {
  const text = coachText();
  if (step < lesson.steps.length)
    return { label: text.next, run: () => goOn(`#/lesson/${lesson.name}?step=${step + 1}`) };
  if (following) return { label: text.nextLesson, run: () => goOn(`#/lesson/${following.name}`) };
  const run = () => startGame(freshLine(lesson.game), 'south', '1');
  return { label: text.firstGame, run };
}

export const lessonView: View = async ({ id, query }, lifetime) => {
  const text = coachText();
  const courses = await Promise.all([courseOf('hawalis'), courseOf('kalawacki')]);
  const course = courses.find((lessons) => lessons.some(({ name }) => name === id)) ?? [];
  const place = course.findIndex(({ name }) => name === id);
  const lesson = course[place];
  if (!lesson) throw new PlainError(appText().noSuchPage);

  const steps = lesson.steps.length;
  const step = numberIn(query, 'step', 1, steps) ?? 1;
  const exercise = stepExercise(lesson, step - 1);
  const { task, moral } = wordsOf(lesson, step - 1);
  const script = {
    task,
    reproach: () => text.notTheMove,
    praise: () => moral,
    solved: () => step === steps && attempt(noteLesson(id)),
    next: afterStep(lesson, step, course[place + 1]),
  };
  const title = titleOf(lesson);
  const brief = new Brief(title, text.step(step, steps));
  const first = await stateOf(exercise.start);
  const { element } = new ExerciseTable(exercise, first, brief, script, lifetime);
  element.classList.add('lesson');
  return { title, element };
};
