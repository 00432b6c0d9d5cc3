// Starting a game, at a tap or from a link.
import { CHAMPION } from '../core/facts';
import { lineFromQuery } from '../core/links';
import { randomFairStart, stateOf } from '../core/rules';
import { type Level, LEVELS, type Line, lineOf } from '../core/types';
import { forgetUntouchedGames, newGame, saveGame } from '../storage/games';
import { settings } from '../storage/settings';
import { houseText, playText } from '../strings';
import { attempt, PlainError } from '../ui/notices';
import { navigate } from '../ui/router';
import { type Seat, seatPlayers, SEATS } from './players';

/** Saves a new game, and returns its address. Unless `seat` is given, the person is to move. */
async function createGame(line: Line, seat?: Seat, level = settings.level): Promise<string> {
  const state = await stateOf(line);
  const game = newGame(state.kind, lineOf(state), seatPlayers(seat ?? state.turn, level));
  forgetUntouchedGames();
  saveGame({ ...game, result: state.result });
  return `#/play/${game.id}`;
}

export function startGame(line: Line, seat?: Seat, level?: Level): void {
  attempt(createGame(line, seat, level).then(navigate));
}

async function withFairStart(line: Line): Promise<Line> {
  if (line.start !== null || line.moves.length > 0) throw new PlainError(houseText().fairAndFixed);
  const start = randomFairStart((await stateOf(line)).game);
  if (!start) throw new PlainError(houseText().noFairStart);
  return { ...line, start };
}

export async function gameFromLink(query: URLSearchParams): Promise<string> {
  const option = <Value extends string>(name: string, values: readonly Value[]) => {
    const given = query
      .get(name)
      ?.trim()
      .toLowerCase()
      .replace(/^champion$/, CHAMPION);
    const value = values.find((candidate) => candidate === given);
    if (given && !value) throw new PlainError(playText().badOption(name));
    return value;
  };
  const given = lineFromQuery(query);
  const line = option('start', ['fair']) ? await withFairStart(given) : given;
  return createGame(line, option('as', SEATS), option('level', LEVELS));
}
