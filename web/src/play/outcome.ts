// A finished game's result, and its reason.
import { type GameState, type Line, opponent, type Result, type Side } from '../core/types';
import { playText } from '../strings';
import { type Action, button, buttonRow } from '../ui/controls';
import { h } from '../ui/dom';
import { icon } from '../ui/icons';
import { reviewAction } from './actions';
import type { Seat } from './players';

/** `own` is the side of the one person who is looking, if there is just one. */
export function verdict(result: Result, own?: Seat): string {
  if (result === own) return playText().youWin;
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

/** `won` is by someone at this device. `next` is what to do, besides a review of `line` as `own`. */
export function outcomeCard(
  { title, reason, won }: { title: string; reason: string; won: boolean },
  line: Line,
  next?: Action,
  own?: Side,
): HTMLElement[] {
  const hasMoves = line.moves.length > 0;
  return [
    h('h2', {}, won && icon('trophy'), title),
    h('p', {}, reason),
    buttonRow(next && button(next, 'primary'), hasMoves && button(reviewAction(line, own))),
  ];
}
