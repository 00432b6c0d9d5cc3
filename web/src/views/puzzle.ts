// `#/puzzle?game=SPEC&moves=a,K&ply=2&best=B`: the position before a game's mistake.
import { Brief } from '../coach/brief';
import { ExerciseTable, type Script } from '../coach/exercise_table';
import type { Exercise, Feedback } from '../coach/exercises';
import { type Judgement, review } from '../coach/reviewing';
import { lineFromQuery, reviewAddress } from '../core/links';
import { stateOf } from '../core/rules';
import { extended, type GameState, lineOf, withoutDie } from '../core/types';
import { playText, reviewText } from '../strings';
import { PlainError } from '../ui/notices';
import { numberIn } from '../ui/query';
import { navigate, type View } from '../ui/router';

const SECONDS_TO_JUDGE = 2;
/** A move is shown with a face of the die that does nothing. */
const IDLE_FACE = 6;

async function judge(before: GameState, move: string, signal: AbortSignal) {
  const after = await stateOf(extended(lineOf(before), move));
  let judged: Judgement | undefined;
  for await (const { moves } of review(after, before.played.length, SECONDS_TO_JUDGE, signal))
    [judged] = moves;
  return judged;
}

/** A move other than the two that the review judged is reviewed on the spot. */
function puzzleOf(first: GameState, mistake: string, best: string): Exercise {
  const attempt = async (move: string, signal: AbortSignal): Promise<Feedback> => {
    const needsDie = first.moves.some(({ text, needsDie }) => text === move && needsDie);
    const shown = needsDie ? `${move}:${IDLE_FACE}` : move;
    const judged =
      move === best || move === mistake ? undefined : await judge(first, shown, signal);
    const asGood = judged?.best === move && judged.after.value !== 'loss';
    const outcome = move === best || asGood ? 'solved' : 'missed';
    return { outcome, moves: [shown], value: judged?.after.value ?? null };
  };
  return {
    start: lineOf(first),
    attempt: (_line, move, signal) => attempt(move, signal),
    hint: () => Promise.resolve({ move: best }),
  };
}

export const puzzleView: View = async ({ query }, lifetime) => {
  const text = reviewText();
  const whole = await stateOf(lineFromQuery(query));
  const ply = numberIn(query, 'ply', 1, whole.played.length) ?? 0;
  const played = whole.played[ply - 1];
  if (!played) throw new PlainError(playText().badOption('ply'));
  const first = await stateOf(lineOf(whole, ply - 1));
  const best = first.moves.find((move) => move.text === query.get('best'))?.text;
  if (!best) throw new PlainError(playText().badOption('best'));

  const mistake = withoutDie(played.move);
  const back = reviewAddress(lineOf(whole), ply);
  const script: Script = {
    task: text.findBetter(played.side, mistake),
    reproach: ({ value }) => (value === 'loss' ? text.thatLoses : text.thereIsBetter),
    praise: (_helped, { moves: [move = ''], value }) =>
      withoutDie(move) === best ? text.found : text.asGood(best, value !== null),
    next: { label: text.backToReview, run: () => navigate(back) },
  };
  const brief = new Brief(text.puzzle, text.move(ply), back);
  const table = new ExerciseTable(puzzleOf(first, mistake, best), first, brief, script, lifetime);
  return { title: text.puzzle, element: table.element };
};
