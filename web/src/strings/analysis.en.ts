import type { Side } from '../core/types';
import { app } from './app.en';

export const analysis = {
  engine: 'Engine',
  progress: (depth: number, nodes: string) => `Depth ${depth}, ${nodes} positions`,
  starting: 'Starting…',
  deeper: 'Go deeper',
  values: 'The value of each move',
  scales: {
    chance: (side: Side) => `${app.sides[side]}’s expected result. A tick marks a proof.`,
    lead: (side: Side) => `${app.sides[side]}’s final lead. A tick marks a proof.`,
  },
  results: { win: 'Win', draw: 'Draw', loss: 'Loss' },
  proved: 'proved',
  estimate: 'estimate',
  tryLine: (moves: string) => `Play ${moves}`,
  mainLine: 'Back to the main line',
  whichFace: 'What does the die show?',
  throwIt: 'Throw it',
  playFromHere: 'Play from here',

  setUp: 'Set up',
  setUpTitle: 'Set up a position',
  spec: 'Game and settings',
  position: 'Position',
  toMove: 'To move',
  tool: 'Tapping a hole will',
  tools: { add: 'Add', remove: 'Remove', clear: 'Empty', crater: 'Crater' },
  card: 'Card to add',
  reset: 'Starting position',
  clearBoard: 'Clear the board',
};
