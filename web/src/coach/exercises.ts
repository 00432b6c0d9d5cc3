// The library's lessons, lap problems and drills. docs/training.md describes the fields.
import { THEMES } from '../core/facts';
import { lineArguments, rulesWorker } from '../core/rules';
import { numberOf } from '../core/specs';
import { freshLine, type Kind, type Line, type Standing } from '../core/types';
import { engineWorker } from '../play/engine';

export { MOST_GRADE, MOST_LAPS, MOST_ROUNDS, THEMES } from '../core/facts';
export type Theme = (typeof THEMES)[number];

export interface Feedback {
  outcome: 'on-track' | 'solved' | 'missed';
  /** The learner's move, then the reply or the refutation. */
  moves: string[];
  value: Standing['value'];
}

/** Something to solve by making moves. */
export interface Exercise {
  start: Line;
  attempt(line: Line, move: string, signal: AbortSignal): Promise<Feedback>;
  hint(line: Line, signal: AbortSignal): Promise<{ move: string }>;
}

export interface Lesson {
  name: string;
  game: Kind;
  title: string;
  steps: { position: string; task: string; moral: string }[];
}

export async function courseOf(kind: Kind): Promise<Lesson[]> {
  const course = await rulesWorker.call<{ lessons: Lesson[] }>('course_lessons', numberOf(kind));
  return course.lessons;
}

export function stepExercise({ name, game, steps }: Lesson, index: number): Exercise {
  return {
    start: freshLine(game, steps[index]?.position),
    attempt: (line, move) =>
      rulesWorker.call('step_try', ...lineArguments(line), name, index, move),
    hint: (line) => rulesWorker.call('step_hint', ...lineArguments(line), name, index),
  };
}

/** So many rounds, or if that is 0, so many laps. */
export interface Length {
  laps: number;
  rounds: number;
}

export interface LapProblem {
  asked: Length;
  seed: number;
  position: string;
  move: string;
  ends: string;
  takes: number;
  /** What a move from here could take. */
  choices: number[];
}

export async function poseLaps(asked: Length, seed: number): Promise<LapProblem> {
  return {
    ...(await rulesWorker.call<LapProblem>('laps_pose', asked.laps, asked.rounds, seed)),
    asked,
    seed,
  };
}

/** Drills build tables, and so are left to the engine's worker. */
export async function poseDrill(theme: Theme, grade: number, seed: number): Promise<Exercise> {
  const { position } = await engineWorker.call<{ position: string }>(
    'drill_pose',
    THEMES.indexOf(theme),
    grade,
    seed,
  );
  return {
    start: freshLine('hawalis', position),
    attempt: (line, move) => engineWorker.call('drill_try', ...lineArguments(line), move),
    hint: (line) => engineWorker.call('drill_hint', ...lineArguments(line)),
  };
}
