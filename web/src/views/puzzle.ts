// `#/puzzle?game=SPEC&moves=a,K&ply=2`: the position before a game's mistake.
import { valueText } from '../analysis/values';
import { sentences } from '../board/narration';
import { Brief } from '../coach/brief';
import { ExerciseTable, type Script } from '../coach/exercise_table';
import type { Exercise } from '../coach/exercises';
import { Puzzle, type Trial } from '../coach/puzzles';
import { lineFromQuery, reviewAddress } from '../core/links';
import { stateOf } from '../core/rules';
import { type Kind, lineOf, withoutDie } from '../core/types';
import { turnNumbers } from '../play/move_list';
import { analysisText, playText, reviewText } from '../strings';
import { PlainError } from '../ui/notices';
import { numberIn, sideIn } from '../ui/query';
import { navigate, type View } from '../ui/router';

function inWords(kind: Kind, { verdict, played, top }: Trial): string {
  const { verdicts, results, against } = reviewText();
  const values = against(valueText(kind, played), valueText(kind, top));
  if (verdict === 'best') return sentences(verdicts.best, played.value && results[played.value]);
  if (verdict === 'seems-good' || verdict === 'seems-to-win') return verdicts[verdict];
  if (verdict !== 'worse' || !played.value) return sentences(verdicts[verdict], values);
  return sentences(results[played.value], verdicts.worse, kind === 'kalah' && values);
}

export const puzzleView: View = async ({ query }, lifetime) => {
  const text = reviewText();
  const whole = await stateOf(lineFromQuery(query));
  const ply = numberIn(query, 'ply', 1, whole.played.length) ?? 0;
  const played = whole.played[ply - 1];
  if (!played) throw new PlainError(playText().badOption('ply'));
  const first = await stateOf(lineOf(whole, ply - 1));

  const mistake = withoutDie(played.move);
  const back = reviewAddress(
    { ...lineOf(whole), id: query.get('id') ?? undefined },
    ply,
    sideIn(query),
  );
  const brief = new Brief(text.puzzle, text.move(turnNumbers(whole.played)[ply - 1] ?? 1), back);
  let words = '';
  const say = (news: string) => {
    if (news !== words) brief.say('plain', (words = news));
  };
  const puzzle = new Puzzle(first, mistake, (move) => say(text.proving(move)));
  const exercise: Exercise = {
    start: lineOf(first),
    attempt: async (_line, move, signal) => {
      words = '';
      say(text.checking(move));
      const trial = await puzzle.attempt(move, signal);
      const { verdict, moves, played } = trial;
      const borrowed = verdict.startsWith('seems') && puzzle.netHasOtherRules;
      words = sentences(inWords(first.kind, trial), borrowed && analysisText().otherRules);
      return verdict.endsWith('worse')
        ? { outcome: 'missed', moves, value: played.value }
        : { outcome: 'solved', moves: moves.slice(0, 1), value: played.value };
    },
    hint: (_line, signal) => puzzle.answer(signal),
  };
  const script: Script = {
    task: text.findBetter(played.side, mistake),
    reproach: () => words,
    praise: () => words,
    next: { label: text.backToReview, run: () => navigate(back) },
  };
  const table = new ExerciseTable(exercise, first, brief, script, lifetime);
  return { title: text.puzzle, element: table.element };
};
