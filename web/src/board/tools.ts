// Buttons of a tool bar that act on the board alone.
import type { Rules } from '../core/types';
import { isFlipped, setFlipped } from '../storage/flips';
import { boardText, playText } from '../strings';
import { button } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import type { Child } from '../ui/dom';
import { shortcuts } from '../ui/keys';
import { actionTable } from './action_table';
import { Board } from './board';

/** The X key flips it too. Given a game's `id`, the board stays as it was left. */
export function flipTool(
  board: Board,
  lifetime: AbortSignal,
  onFlip: () => void,
  id?: string,
): HTMLElement {
  const flip = () => {
    board.flip();
    if (id) setFlipped(id, board.flipped);
    onFlip();
  };
  if (id && isFlipped(id)) board.flip();
  shortcuts(lifetime, { x: flip });
  return button({ label: playText().flip, icon: 'flip', run: flip }, 'tool');
}

/** Only Kalawacki has one. */
export function actionTableTool(rules: Rules): Child {
  if (rules.kind !== 'kalawacki') return null;
  const run = () => openDialog(boardText().actionTable, actionTable(rules)).classList.add('wide');
  return button({ label: boardText().actionsShort, icon: 'die', run }, 'tool');
}
