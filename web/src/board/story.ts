// The moves that led to a position, each in words, to be read at leisure.
import { stateOf } from '../core/rules';
import { type GameState, lineOf } from '../core/types';
import { boardText, playText } from '../strings';
import { button } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import { h, range, withNotation } from '../ui/dom';
import { attempt } from '../ui/notices';
import { describeMove } from './narration';

const MOVES_AT_A_TIME = 30;

/** The latest comes first. */
export async function openStory(state: GameState): Promise<void> {
  const list = h('ol', { class: 'story' });
  let untold = state.played.length;
  const tellMore = async () => {
    const plies = range(Math.min(untold, MOVES_AT_A_TIME)).map((back) => untold - back);
    untold -= plies.length;
    more.hidden = untold === 0;
    for (const told of await Promise.all(plies.map((ply) => stateOf(lineOf(state, ply))))) {
      const side = told.played.at(-1)?.side;
      list.append(h('li', { 'data-side': side }, ...withNotation(describeMove(told))));
    }
  };
  const more = button({ label: playText().showMore, run: () => attempt(tellMore()) });
  await tellMore();
  openDialog(boardText().story, list, more);
}
