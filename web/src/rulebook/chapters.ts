// Which rules a game has under its settings. Both languages follow this one choice.
import { sentences } from '../board/narration';
import {
  changesOf,
  type Effect,
  effectOf,
  FACES,
  isClockwise,
  isThrow,
  settingsOf,
  valueOf,
} from '../core/specs';
import { CHARACTERS, charactersOf, type GameState, SIDES } from '../core/types';
import { appText, boardText } from '../strings';
import { rulesText } from '../strings/rules';
import type { Example } from './examples';

export interface Rule {
  text: string;
  /** The part of it that is this project's choice. */
  ruling?: string | false;
  /** Whether a setting has changed it. */
  house?: boolean;
  example?: Example;
}

type Chapter = (start: GameState) => (Rule | false)[];

const hawalis: Chapter = (start) => {
  const text = rulesText().hawalis;
  const changes = changesOf(start);
  const columns = Number(valueOf(start, 'columns'));
  const column = valueOf(start, 'capture') === 'column';
  const clockwise = isClockwise(start);
  return [
    { text: text.board(columns), house: changes.has('columns'), example: 'start' },
    { text: text.sow(clockwise), ruling: text.sowRuling, house: clockwise },
    { text: text.relay, example: 'relay' },
    {
      text: sentences(text.rounds, !changes.has('columns') && text.sixRounds),
      ruling: text.roundsRuling(start.layout.south.holes.length),
    },
    {
      text: column ? text.captureColumn : text.capture,
      ruling: text.captureRuling,
      house: column,
      example: column ? 'outerCapture' : 'capture',
    },
    { text: text.singles, ruling: text.singlesRuling },
    { text: text.endless, ruling: text.endlessRuling },
    { text: text.noLimit, ruling: text.noLimitRuling },
  ];
};

/** Kalawacki ends as Kalah does. */
function ending(start: GameState): Rule {
  const text = rulesText().kalah;
  const mover = valueOf(start, 'end') === 'mover';
  const finisher = valueOf(start, 'leftovers') === 'finisher';
  const leftovers = finisher ? text.leftoversFinisher : text.leftovers;
  return { text: sentences(mover ? text.endMover : text.end, leftovers), house: mover || finisher };
}

const kalah: Chapter = (start) => {
  const text = rulesText().kalah;
  const changes = changesOf(start);
  const board = text.board(Number(valueOf(start, 'pits')), Number(valueOf(start, 'seeds')));
  const empty = valueOf(start, 'capture') === 'empty';
  return [
    { text: board, house: changes.has('pits') || changes.has('seeds'), example: 'start' },
    { text: text.sow },
    { text: text.again, example: 'again' },
    valueOf(start, 'sowing') === 'avalanche'
      ? { text: text.avalanche, house: true, example: 'relay' }
      : { text: empty ? text.captureEmpty : text.capture, house: empty, example: 'capture' },
    ending(start),
  ];
};

function kalawackiBoard(start: GameState): Rule {
  const text = rulesText().kalawacki;
  const { characters, comma } = boardText();
  const changes = changesOf(start);
  const orders = SIDES.map((side) => {
    const tops = start.layout[side].holes.flatMap(({ cards }) => charactersOf(cards).slice(-1));
    return { side, order: tops.map((character) => characters[character]).join(comma) };
  });
  const layouts = orders.map(({ side, order }) => text.layout(appText().sides[side], order));
  return {
    text: sentences(
      text.board(Number(valueOf(start, 'cards'))),
      ...(changes.has('layout') ? layouts : []),
    ),
    ruling: !changes.has('layout') && text.layoutRuling(orders[0]?.order ?? ''),
    house: changes.has('cards') || changes.has('layout'),
    example: 'start',
  };
}

/** A ruling on an action is given only if some face has that action. */
function kalawackiActions(start: GameState): (Rule | false)[] {
  const text = rulesText().kalawacki;
  const changes = changesOf(start);
  const inPlay = CHARACTERS.flatMap((actor) => FACES.map((face) => effectOf(start, actor, face)));
  const has = (...effects: Effect[]) => effects.some((effect) => inPlay.includes(effect));
  const house = settingsOf(start.kind).some((each) => isThrow(each) && changes.has(each.name));
  const whichCards = sentences(
    !changes.has('D1') && text.kickedOut,
    has('all-leave') && text.everyone,
    has('one-leaves', 'one-across') && text.oneOther,
    has('one-across') && text.oppositeSide,
    !changes.has('O1') && text.hooliganAlone,
    has('gather') && text.gather,
  );
  const counting = sentences(
    has('all-on', 'others-on', 'others-ten-on') && text.onward,
    has('to-hippie') && text.hippie,
  );
  return [
    {
      text: sentences(text.act, house && text.otherThrows),
      ruling: text.actRuling,
      house,
      example: inPlay.some((effect) => effect !== 'nothing') ? 'action' : undefined,
    },
    whichCards !== '' && { text: text.whichCards, ruling: whichCards },
    counting !== '' && { text: text.counting, ruling: sentences(text.notCounted, counting) },
    has('vaporise') && { text: text.crater, ruling: text.craterRuling },
  ];
}

const kalawacki: Chapter = (start) => {
  const text = rulesText().kalawacki;
  const empty = valueOf(start, 'capture') === 'empty';
  const end = ending(start);
  return [
    kalawackiBoard(start),
    { text: text.sow, ruling: text.sowRuling },
    {
      text: empty ? text.captureEmpty : text.capture,
      ruling: !empty && text.captureRuling,
      house: empty,
    },
    ...kalawackiActions(start),
    { ...end, text: sentences(end.text, !end.house && text.notToWinner), ruling: text.endRuling },
  ];
};

/** `start` is a game before its first move. */
export function rulesOf(start: GameState): Rule[] {
  return { hawalis, kalah, kalawacki }[start.kind](start).filter((rule) => rule !== false);
}
