import { opponent, type Side } from '../core/types';
import { app } from './app.en';
import { countEn, isolated } from './grammar';

const { sides } = app;

export const review = {
  review: 'Review',
  noMoves: 'This game has no moves to review.',
  thinking: (percent: number) => `Thinking… ${percent}%`,
  proved: (proved: number, moves: number) => `${proved} of ${countEn(moves, 'move')} proved`,
  graph: 'Who was ahead, move by move',
  legend: 'Solid bars are proved, and pale ones are estimates. A dot marks a costly move.',
  best: 'Best',
  noneBetter: 'No better move found',

  changes: {
    'win-to-loss': (side: Side, best: string) =>
      `${sides[side]} was winning with ${isolated(best)}. Now ${sides[opponent(side)]} is.`,
    'win-to-draw': (side: Side, best: string) =>
      `${sides[side]} was winning with ${isolated(best)}. Now it is a draw.`,
    'draw-to-loss': (side: Side, best: string) =>
      `${sides[side]} could draw with ${isolated(best)}. Now ${sides[opponent(side)]} is winning.`,
  },
  better: (best: string, proved: boolean) =>
    `${isolated(best)} was better${proved ? '' : ', by an estimate'}.`,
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
  move: (ply: number) => `Ply ${ply}`,
  findBetter: (side: Side, move: string) =>
    `${sides[side]} played ${isolated(move)} here. Find the best move.`,
  found: 'That is the best move.',
  asGood: (best: string, proved: boolean) =>
    `That ${proved ? 'is' : 'seems'} as good as ${isolated(best)}, the review’s choice.`,
  thatLoses: 'That loses.',
  thereIsBetter: 'There is a better move.',
  backToReview: 'Back to the review',
};
