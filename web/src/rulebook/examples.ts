// Moves that show a rule at work. They are found by playing, so they are right under any settings.
import { eventsOf } from '../board/narration';
import { stateOf } from '../core/rules';
import { outcomesOf } from '../core/specs';
import { extended, type GameEvent, type GameState, lineOf } from '../core/types';

const MOST_PLIES = 60;

function count({ events }: GameState, ...types: GameEvent['type'][]): number {
  return eventsOf(events, ...types).length;
}

function takesOnlyFromOuterRow(state: GameState): boolean {
  const taken = eventsOf(state.events, 'capture').map(({ side, hole }) => {
    const { holes } = state.layout[side];
    return holes.findIndex(({ name }) => name === hole) < holes.length / 2;
  });
  return taken.length > 0 && taken.every(Boolean);
}

/** Each asks for a move that shows its rule, and as little else as can be. */
const SHOWS = {
  start: (state) => state.played.length === 0,
  again: (state) => count(state, 'move-again') === 1 && count(state, 'relay') === 0,
  relay: (state) => count(state, 'relay') === 1 && count(state, 'capture', 'move-again') === 0,
  capture: (state) => count(state, 'capture') === 2 && count(state, 'relay') === 0,
  outerCapture: (state) => takesOnlyFromOuterRow(state) && count(state, 'relay') === 0,
  action: (state) => count(state, 'death', 'transfer') > 0,
} satisfies Record<string, (state: GameState) => boolean>;

export type Example = keyof typeof SHOWS;

/** The states after each move and throw, but for those that end the game. */
async function sequelsOf(state: GameState): Promise<GameState[]> {
  const moves = state.moves.flatMap(({ text, needsDie }) =>
    needsDie ? outcomesOf(state).map(({ face }) => `${text}:${face}`) : text,
  );
  const sequels = await Promise.all(moves.map((move) => stateOf(extended(lineOf(state), move))));
  return sequels.filter(({ result }) => !result);
}

/** Follows one game, which leaves captures untaken. On a very small board some may not come up. */
export async function findExamples(start: GameState, wanted: Example[]) {
  const found = new Map<Example, GameState>();
  let states = [start];
  for (let ply = 0; ply <= MOST_PLIES; ply++) {
    // The rules speak to whoever sits at the bottom.
    const bySouth = states.filter(({ played }) => played.at(-1)?.side !== 'north');
    for (const example of wanted) {
      const state = found.get(example) ?? bySouth.find(SHOWS[example]);
      if (state) found.set(example, state);
    }
    const quiet = states.filter((state) => count(state, 'capture') === 0);
    const next = quiet[ply % quiet.length] ?? states[0];
    if (!next || wanted.every((example) => found.has(example))) break;
    states = await sequelsOf(next);
  }
  return found;
}
