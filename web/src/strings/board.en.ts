import { CARD_NAMES, DEEDS } from '../core/facts';
import type { Effect } from '../core/specs';
import type { Character, Kind, Side } from '../core/types';
import { app } from './app.en';
import { countEn, isolated } from './grammar';

const PIECES = { hawalis: 'counter', kalah: 'seed', kalawacki: 'card' };
const HOLES = { hawalis: 'hole', kalah: 'pit', kalawacki: 'ambo' };
const STORES = { hawalis: 'store', kalah: 'store', kalawacki: 'kalaha' };

export const board = {
  board: (game: string) => `${game} board`,
  pieces: (kind: Kind, count: number) => countEn(count, PIECES[kind]),
  hole: (kind: Kind, side: Side, name: string) => `${app.sides[side]}’s ${HOLES[kind]} ${name}`,
  store: (kind: Kind, side: Side) => `${app.sides[side]}’s ${STORES[kind]}`,
  empty: 'empty',
  crater: 'a crater',
  bottomToTop: 'bottom to top',
  comma: ', ',
  semicolon: '; ',
  and: ' and ',

  plays: (side: Side, move: string) => `${app.sides[side]} plays ${isolated(move)}.`,
  passes: (side: Side) => `${app.sides[side]} cannot move, and passes.`,
  lap: (lap: number) => `Lap ${lap}.`,
  ends: (place: string, laps: number, rounds: number) =>
    `Ends in ${place}${laps > 1 ? ` after ${laps} laps` : ''}${rounds ? ` (${countEn(rounds, 'round')})` : ''}.`,
  takes: (count: number, places: string) => `Takes ${count} from ${places}.`,
  takesNothing: 'Takes nothing.',
  again: 'Moves again.',
  endless: (period: number) => `It never ends: the board recurs every ${countEn(period, 'lap')}.`,
  swept: 'The leftovers go to their owners.',
  sweptBy: (side: Side) => `${app.sides[side]} has run out first, and takes the leftovers.`,
  throwsFor: (actor: string) => `The die is thrown for the ${actor}…`,
  face: (face: number) => `Die: ${face}.`,
  acts: (actor: string, deed: string) => `The ${actor} ${deed}.`,
  actor: (actor: string, place: string) => `The ${actor} acts, in ${place}.`,
  nothing: 'Nothing happens.',
  idles: (actor: string) => `The ${actor} does nothing.`,
  noEffect: 'Here that changes nothing.',
  leave: (count: number) => `${countEn(count, 'card leaves', 'cards leave')} the game.`,
  moveTo: (count: number, place: string) =>
    `${countEn(count, 'card goes', 'cards go')} to ${place}.`,
  cratered: (place: string) => `${place} becomes a crater.`,
  die: (face: number) => `The die shows ${face}`,

  pick: 'Pick one of the ringed holes. The arrows show which way it is sown.',
  unplayable: 'It cannot be played: pick a ringed hole.',
  otherSide: (turn: Side) => `${app.sides[turn]} is to move: pick a ringed hole.`,
  notNow: 'No move can be made just now.',
  over: 'The game is over.',
  story: 'What happened',
  skip: 'Skip',
  pass: 'Pass',
  endlessTitle: 'This move never ends',
  endlessWarning: 'Its laps would go round for ever, and that loses the game at once.',
  playAnyway: 'Play it anyway',

  actionTable: 'What the die does',
  actionsShort: 'Actions',
  actionNote:
    'The last card sown acts, unless it went to the kalaha. On any other face nothing happens.',
  houseRule: 'House rule',
  characters: CARD_NAMES as Record<Character, string>,
  /** Worded to follow the character's name. */
  deed: (actor: Character, effect: Effect): string => DEEDS[actor][effect],
};
