// Saved analyses. That of a saved game has the game's id, and is a copy: the game is not changed.
import type { Line } from '../core/types';
import { type Fields, Format } from './format';
import { removeStored, storedKeys } from './local';

const PREFIX = 'duru.analysis.';
const FORMAT = new Format<SavedAnalysis>(1, isSound);

/** Its line is the main one, by which it is listed. */
export interface SavedAnalysis extends Line {
  id: string;
  /** The whole tree. */
  record: string;
  /** In milliseconds since 1970. */
  updated: number;
}

function isSound({ game, start, moves, record, updated }: Fields): boolean {
  return (
    Array.isArray(moves) &&
    [game, start ?? '', record, ...(moves as unknown[])].every(
      (text) => typeof text === 'string',
    ) &&
    typeof updated === 'number'
  );
}

export function loadAnalysis(id: string): SavedAnalysis | undefined {
  const analysis = FORMAT.read(PREFIX + id);
  return analysis && { ...analysis, id };
}

/** Returns whether the analysis will outlast the page. */
export function saveAnalysis(analysis: SavedAnalysis): boolean {
  return FORMAT.write(PREFIX + analysis.id, analysis);
}

export function deleteAnalysis(id: string): void {
  removeStored(PREFIX + id);
}

/** The latest first. */
export function listAnalyses(): SavedAnalysis[] {
  return storedKeys(PREFIX)
    .flatMap((key) => loadAnalysis(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.updated - a.updated);
}

/** Calls `listener` when another tab saves any analysis. */
export function watchAnalyses(lifetime: AbortSignal, listener: (id: string) => void): void {
  const check = ({ key, newValue }: StorageEvent) => {
    if (newValue && key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener('storage', check, { signal: lifetime });
}
