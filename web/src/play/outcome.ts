// A finished game's result, and its reason.
import { type GameState, opponent, type Result } from '../core/types';
import { playText } from '../strings';

export function verdict(result: Result): string {
  return result === 'draw' ? playText().draw : playText().wins(result);
}

/** `resigned` tells a resignation made here from a result that came with a record. */
export function reasonOf({ result, reason, layout }: GameState, resigned = false): string {
  const { reasons } = playText();
  const loser = result === 'south' || result === 'north' ? opponent(result) : undefined;
  if (reason === 'empty-row') return reasons.emptyRow(layout.south.store, layout.north.store);
  if (reason === 'repetition') return reasons.repetition;
  if (loser && reason === 'no-counters') return reasons.noCounters(loser);
  if (loser && reason === 'endless-move') return reasons.endless(loser);
  return loser && resigned ? reasons.resigned(loser) : reasons.recorded;
}
