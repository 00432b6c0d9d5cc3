import { countEn, isolated } from './grammar';

export const coach = {
  learn: 'Learn',
  invitation: 'New here? Learn in a few minutes',
  back: 'Back',
  begin: 'Start',
  carryOn: 'Continue',
  next: 'Next',
  restart: 'Restart',
  retry: 'Try again',
  practise: 'Practise',
  hint: (move: string) => `Play ${isolated(move)}.`,

  learnGame: (game: string) => `Learn ${game}`,
  courseNotes: {
    hawalis: 'From your first move to your first game, in a few minutes.',
    kalawacki: 'Kalah first, then the stacks, the die and the six characters.',
  },
  done: ', done',
  step: (step: number, steps: number) => `Step ${step} of ${steps}`,
  notTheMove: 'That is not the move. See what it does, and try again.',
  nextLesson: 'Next lesson',
  firstGame: 'Play a first game',

  lapCounting: 'Lap counting',
  lapsNote:
    'Follow a Hawalis move through its laps in your head. This is duru, the skill of a master. Practice adapts to your answers.',
  exactLaps: 'Or ask for exactly so many laps:',
  laps: (laps: number) => countEn(laps, 'lap'),
  whereEnds: (move: string) =>
    `Follow the move from ${isolated(move)} in your head. Pick the hole where it ends.`,
  howMany: (move: string, hole: string) =>
    `From ${isolated(move)} it ends in ${isolated(hole)}, you say. How many counters does it take?`,
  right: 'Right.',
  wrong: (hole: string, takes: number) => `You said ${isolated(hole)} and ${takes}.`,
  eachLap: 'See each lap',
  lap: (lap: number, from: { hole: string; count: number }, end: string, last: boolean) =>
    `Lap ${lap}: ${from.count} from ${isolated(from.hole)}, ending in ${isolated(end)}, which ${last ? 'was empty' : 'is lifted next'}.`,

  lapTest: 'Lap test',
  takeTest: 'Take the test',
  testAgain: 'Take it again',
  testRules:
    'The moves grow a lap longer after three right answers, and the test ends at the second wrong one of a length. You are timed, and told nothing until the end.',
  testOrigin:
    'This test is inspired by a field test in which Muscat’s champion followed six laps. We do not have its procedure, so the results cannot be compared.',
  trial: (trial: number) => `Trial ${trial}`,
  span: 'Laps followed reliably',
  secondsPerLap: 'Seconds a lap',
  rightAnswers: 'Right answers',
  lastTest: (span: number) => `In your last test you followed ${countEn(span, 'lap')} reliably.`,
  exportTrials: 'Trials as CSV',

  drills: 'Endgame drills',
  drillsNote: 'Hawalis positions that only one move wins, played out against the best defence.',
  themes: {
    singles: 'Single counters',
    forcing: 'Forcing a move',
    'in-hand': 'Moves in hand',
    fewer: 'Fewer counters',
  },
  advice: {
    singles: 'Watch what each step walks into.',
    forcing: 'North’s reply is forced, so be ready for it.',
    'in-hand': 'Let North be the one who runs out of safe steps.',
    fewer: 'You are behind, and still winning.',
  },
  grade: (grade: number) => `Grade ${grade}`,
  playAndWin: 'Play and win.',
  stillWinning: 'You are still winning. Go on.',
  thrownToLoss: 'That throws the win away: now North wins. It begins like this.',
  thrownToDraw: 'That throws the win away: now North can draw.',
  refutation: 'The refutation',
  wonCleanly: 'Won, without a slip.',
  wonWithHelp: 'Won, with some help.',
  nextDrill: 'Next drill',

  progress: 'Your progress',
  progressNote:
    'It is kept on this device only. Export it to keep a copy, or to take it elsewhere.',
  export: 'Export',
  import: 'Import',
  imported: 'The file’s progress has been added to yours.',
  notSaved: 'Progress cannot be saved here, and will last only until the page is closed.',
  setAside: 'Your saved progress was damaged. It has been set aside, and a new one begun.',
  saveDamaged: 'The damaged file',
};
