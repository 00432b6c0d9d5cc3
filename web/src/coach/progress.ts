// The player's progress. The page only keeps its text: the library reads and changes it.
import { rulesWorker } from '../core/rules';
import type { Argument } from '../core/wasm';
import { LibraryError } from '../core/worker';
import { persistQuietly } from '../storage/browser';
import { leaveAlone, readStored, setAside, textsSetAside, writeStored } from '../storage/local';
import { coachText } from '../strings';
import { saveFile } from '../ui/files';
import { detail, warn, warnOfLoss } from '../ui/notices';
import { type LapProblem, type Theme, THEMES } from './exercises';

export const KEY = 'duru.progress';
/** A byte over the library's limit, so that it refuses a longer file without seeing the rest. */
const MOST_BYTES = 2 ** 21 + 1;

export interface Tally {
  tried: number;
  right: number;
}

export interface LapTest extends Tally {
  began: number;
  /** 0 once it is over. */
  next_laps: number;
  next_rounds: number;
  span: number;
  span_rounds: number;
  seconds_per_lap: number;
}

export interface Progress {
  text: string;
  lessons: string[];
  laps: { next: number; practice: Tally[] };
  rounds: { next: number; practice: Tally[] };
  tests: LapTest[];
  drills: { theme: Theme; next_grade: number; grades: Tally[] }[];
}

let warnedUnsaved = false;

function warnUnsaved(message?: string): void {
  if (!warnedUnsaved) warnOfLoss(coachText().notSaved, message && detail(message));
  warnedUnsaved = true;
}

/** Makes way for new progress, when the library has refused the stored text. */
function startAfresh({ subject, message }: LibraryError): void {
  if (subject === 'damaged-progress' && setAside(KEY)) {
    warn(coachText().setAside, detail(message));
  } else {
    leaveAlone(KEY);
    warnUnsaved(message);
  }
}

function keep(text: string): void {
  persistQuietly();
  if (!writeStored(KEY, text)) warnUnsaved();
}

/** Answers with the progress as the call leaves it, and keeps that if it `changes`. */
async function ask<More>(changes: boolean, name: string, ...args: Argument[]) {
  for (;;) {
    const text = readStored(KEY);
    try {
      const progress = await rulesWorker.call<Progress & More>(name, text, ...args);
      if (readStored(KEY) !== text) continue; // another tab, or another call, was quicker
      if (changes) keep(progress.text);
      return progress;
    } catch (error) {
      if (!(error instanceof LibraryError) || !error.subject.endsWith('-progress')) throw error;
      if (readStored(KEY) === text) startAfresh(error);
    }
  }
}

export function loadProgress(): Promise<Progress> {
  return ask(false, 'logbook_read');
}

export function noteLesson(name: string): Promise<Progress> {
  return ask(true, 'logbook_add_lesson', name);
}

export interface LapAnswer {
  ends: string;
  takes: number;
  milliseconds: number;
}

/**
 * `test` is when the trial's test began, or 0 in practice, and `earlier` counts its trials so far.
 * The answer's `test` is another if a second tab has gone on with this one meanwhile.
 */
export function noteTrial({ asked, seed }: LapProblem, answer: LapAnswer, test = 0, earlier = 0) {
  const { ends, takes, milliseconds } = answer;
  const args = [asked.laps, asked.rounds, seed, ends, takes, milliseconds, test, earlier];
  return ask<{ test: number }>(true, 'logbook_add_trial', ...args);
}

export function noteDrill(theme: Theme, grade: number, clean: boolean): Promise<Progress> {
  return ask(true, 'logbook_add_drill', THEMES.indexOf(theme), grade, Number(clean));
}

export async function importProgress(file: File): Promise<void> {
  await ask(true, 'logbook_merge', new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
}

export async function exportProgress(): Promise<void> {
  saveFile('duru-progress.txt', 'text/plain', (await loadProgress()).text);
}

/** Of the test that began at `test`, or of all if that is 0. */
export async function exportTrials(test: number): Promise<void> {
  const { csv } = await ask<{ csv: string }>(false, 'logbook_csv', test);
  saveFile('duru-lap-trials.csv', 'text/csv', csv);
}

export function damagedProgress(): string[] {
  return textsSetAside(KEY);
}
