// A lesson in the page's language. The English is the library's own.
import { settings } from '../storage/settings';
import { isolated } from '../strings/grammar';
import { lessons as arabic } from '../strings/lessons.ar';
import type { Lesson } from './exercises';

const translation = ({ name }: Lesson) => (settings.language === 'ar' ? arabic[name] : undefined);

/** The library writes ASCII, with a hole's name in square brackets. */
function typeset(text: string): string {
  return text.replaceAll("'", '’').replace(/\[(\w+)\]/g, (_, hole: string) => isolated(hole));
}

export function titleOf(lesson: Lesson): string {
  return typeset(translation(lesson)?.title ?? lesson.title);
}

export function wordsOf(lesson: Lesson, index: number): { task: string; moral: string } {
  const { task = '', moral = '' } = lesson.steps[index] ?? {};
  const words = translation(lesson)?.steps[index] ?? [task, moral];
  return { task: typeset(words[0]), moral: typeset(words[1]) };
}
