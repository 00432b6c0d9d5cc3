// Saving the board as the diagram that `duru show --svg` draws.
import { DIAGRAM_FLAGS } from '../core/facts';
import { lineArguments, rulesWorker } from '../core/rules';
import { type GameState, lineOf, type Side } from '../core/types';
import { playText } from '../strings';
import type { Action } from '../ui/controls';
import { saveFile } from '../ui/files';
import { attempt } from '../ui/notices';

const { steps: STEPS, fromNorth: FROM_NORTH } = DIAGRAM_FLAGS;

async function saveDiagram(state: GameState, flags: number): Promise<void> {
  const declared = state.reason === 'recorded' && state.result ? { declared: state.result } : {};
  const line = lineArguments({ ...lineOf(state), ...declared });
  const { svg } = await rulesWorker.call<{ svg: string }>('game_diagram', ...line, flags);
  const name = `${state.kind}-${state.played.length}${flags & STEPS ? '-steps' : ''}.svg`;
  saveFile(name, 'image/svg+xml', svg);
}

/** `near` is the side at the bottom. The last move can be saved lap by lap, if there is one. */
export function diagramActions(state: GameState, near: Side): Action[] {
  const text = playText();
  const action = (label: string, flags: number): Action => ({
    label,
    icon: 'download',
    run: () => attempt(saveDiagram(state, flags | (near === 'north' ? FROM_NORTH : 0))),
  });
  const steps = state.played.length > 0 ? [action(text.saveSteps, STEPS)] : [];
  return [action(text.saveDiagram, 0), ...steps];
}
