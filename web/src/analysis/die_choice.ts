import { faceContent, foresee } from '../board/preview';
import { DIE_FACES } from '../core/facts';
import { randomSeed } from '../core/rules';
import type { EngineLine, GameState, Move } from '../core/types';
import { analysisText } from '../strings';
import { button } from '../ui/controls';
import { ask } from '../ui/dialog';
import { h } from '../ui/dom';
import { faceChance } from './values';

/**
 * In analysis the player says how the die falls, and sees what the engine's `line` makes of each
 * face. Gives the move with its die, unless dismissed.
 */
export async function withChosenDie(
  state: GameState,
  move: Move,
  line: EngineLine | undefined,
): Promise<string | undefined> {
  const prospects = await foresee(state, move);
  const face = await ask<number>(analysisText().whichFace, (answer) => {
    const faces = prospects.map((prospect) => {
      const properties = {
        type: 'button',
        class: 'button quiet',
        onclick: () => answer(prospect.face),
      };
      const chance = line?.faces && h('b', { class: 'chance' }, faceChance(line, prospect.face));
      return h('button', properties, ...faceContent(prospect), chance);
    });
    const thrown = () => answer((randomSeed() % DIE_FACES) + 1);
    return [
      h('div', { class: 'menu' }, ...faces),
      button({ label: analysisText().throwIt, icon: 'die', run: thrown }, 'primary'),
    ];
  });
  return face === undefined ? undefined : `${move.text}:${face}`;
}
