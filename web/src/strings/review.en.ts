import { opponent, type Side } from '../core/types';
import { app } from './app.en';
import { countEn, isolated } from './grammar';

const { sides } = app;

export const review = {
  review: 'Review',
  noMoves: 'This game has no moves to review.',
  thinking: (percent: number) => `Thinking… ${percent}%`,
  proved: (proved: number, moves: number) =>
    proved === moves
      ? 'Every move proved'
      : `${Math.floor((100 * proved) / moves)}% of moves proved`,
  graph: 'Who was ahead, move by move',
  legend: 'Solid bars are proved, and pale ones are estimates. A dot marks a costly move.',
  marks: [
    ['??', 'proved to throw away a win or a draw'],
    ['?', 'proved to lower the chance of winning'],
    ['?!', 'costly, but no proved result changed'],
  ] as [mark: string, meaning: string][],
  best: 'Best',
  preferred: 'Engine’s choice',
  showAnswer: 'Show the answer',
  forLooking: 'A review only looks. Choose Analyse to try other moves.',
  noneBetter: 'No better move found',

  changes: {
    'win-to-loss': (side: Side) => `${sides[side]} was winning. Now ${sides[opponent(side)]} is.`,
    'win-to-draw': (side: Side) => `${sides[side]} was winning. Now it is a draw.`,
    'draw-to-loss': (side: Side) =>
      `${sides[side]} could draw. Now ${sides[opponent(side)]} is winning.`,
  },
  better: (proved: boolean) => `Another move was better${proved ? '' : ', by an estimate'}.`,
  costsSeeds: (side: Side, seeds: number) => `This costs ${sides[side]} ${countEn(seeds, 'seed')}.`,
  chancesFall: (side: Side, from: string, to: string) =>
    `${sides[side]}’s chances fall from ${from} to ${to}.`,
  die: (side: Side, lucky: boolean, chance: string) =>
    `The die ${lucky ? 'raises' : 'lowers'} ${sides[side]}’s chances to ${chance}.`,
  mistakes: (count: number) => countEn(count, 'proved mistake'),
  losses: (choice: number, die: number) =>
    `lost about ${choice} points by choice, and ${die < 0 ? `gained ${-die} from` : `lost ${die} to`} the die`,

  puzzle: 'Puzzle',
  puzzles: 'Puzzles:',
  tryAsPuzzle: 'Try it as a puzzle',
  move: (number: number) => `Move ${number}`,
  findBetter: (side: Side, move: string) =>
    `${sides[side]} played ${isolated(move)} here. Find a better move.`,
  checking: (move: string) => `Checking ${isolated(move)}…`,
  proving: (move: string) => `${isolated(move)} may be good. Looking for a proof…`,
  verdicts: {
    best: 'No move is better.',
    wins: 'That wins, though not by the most.',
    'seems-to-win': 'That seems to win, by an estimate. No proof was found in time.',
    'seems-good': 'That seems as good as any move, by an estimate.',
    'seems-worse': 'Another move seems better, by an estimate.',
    worse: 'There is a better move.',
  },
  results: { win: 'That wins.', draw: 'That draws.', loss: 'That loses.' },
  against: (played: string, top: string) => `Yours: ${played}. The highest: ${top}.`,
  backToReview: 'Back to the review',
};
