// The dialog that sets up a game: the opponent, the side and the game's own settings.
import { sentences } from '../board/narration';
import { randomSeed, shuffledSpec } from '../core/rules';
import {
  freshLine,
  type GameState,
  type Kind,
  KINDS,
  type Level,
  LEVELS,
  type Line,
  lineOf,
  type Side,
  SIDES,
} from '../core/types';
import { changeSettings, settings } from '../storage/settings';
import { appText, playText } from '../strings';
import { button, choice, toggle } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import { fill, h, range } from '../ui/dom';
import { attempt } from '../ui/notices';
import { CHAMPION, startGame } from './start';

interface Variant {
  controls: HTMLElement[];
  line(): Promise<Line>;
}

/** The controls for a game's own settings, which become its spec. */
export function variantOf(kind: Kind): Variant {
  const text = playText();
  const chosen = new Map<string, string | number | undefined>();
  const number = (label: string, name: string, values: number[], usual: number) => {
    const options = values.map((value) => [value, String(value)] as const);
    return choice(label, options, usual, (value) => chosen.set(name, value));
  };
  const flag = (label: string, name: string, value: string) => {
    return toggle(label, false, (on) => chosen.set(name, on ? value : undefined));
  };
  const controls = {
    hawalis: () => [number(text.columns, 'columns', range(7, 2), 7)],
    kalawacki: () => [flag(text.shuffle, 'layout', 'shuffled')],
    kalah: () => [
      number(text.pits, 'pits', range(12, 1), 6),
      number(text.seeds, 'seeds', range(12, 1), 4),
      flag(text.captureEmpty, 'capture', 'empty'),
      flag(text.endMover, 'end', 'mover'),
    ],
  }[kind]();
  const line = async () => {
    const list = [...chosen].flatMap(([name, value]) => (value ? `${name}=${value}` : [])).join();
    const game = chosen.get('layout') ? await shuffledSpec() : kind + (list && `:${list}`);
    return freshLine(game);
  };
  return { controls, line };
}

export type SideWish = Side | 'random';

export function sideChoice(chosen: SideWish, onChange: (side: SideWish) => void): HTMLElement {
  const { yourSide, seats } = playText();
  const sides = [...SIDES, 'random' as const].map((side) => [side, seats[side]] as const);
  return choice(yourSide, sides, chosen, onChange);
}

export function gameChoice(chosen: Kind, onChange: (kind: Kind) => void): HTMLElement {
  const { game, games } = appText();
  const kinds = KINDS.map((kind) => [kind, games[kind]] as const);
  return choice(game, kinds, chosen, onChange);
}

/** The level is one of the settings, and is kept as soon as it is chosen. */
function levelChoice(kind: Kind): HTMLElement {
  const text = playText();
  const levels = LEVELS.map((level) => [level, level === 'max' ? text.maxLevel : level] as const);
  const describe = (level: Level) =>
    sentences(text.levels[level], kind === 'hawalis' && level === CHAMPION && text.champion);
  const about = h(
    'p',
    { class: 'muted small about-level', role: 'status' },
    describe(settings.level),
  );
  const choose = (level: Level) => {
    changeSettings({ level });
    fill(about, describe(level));
  };
  return h('div', {}, choice(text.level, levels, settings.level, choose), about);
}

/** Asks who plays, and how. Given `from`, the game goes on from there. */
export function openNewGame(kind: Kind, from?: GameState): void {
  const text = playText();
  const variant = from
    ? { controls: [], line: () => Promise.resolve(lineOf(from)) }
    : variantOf(kind);
  let side: SideWish = from?.turn ?? 'south';
  const sides = sideChoice(side, (chosen) => (side = chosen));
  const computer = h('div', { class: 'form' }, levelChoice(kind), sides);
  const opponents = [[false, text.computer] as const, [true, text.twoPlayers] as const];
  const run = () => {
    const drawn = randomSeed() % 2 ? 'south' : 'north';
    const seat = computer.hidden ? 'both' : side === 'random' ? drawn : side;
    attempt(variant.line().then((line) => startGame(line, seat)));
  };
  openDialog(
    appText().games[kind],
    choice<boolean>(text.opponent, opponents, false, (both) => (computer.hidden = both)),
    computer,
    ...variant.controls,
    button({ label: text.start, run }, 'primary'),
  );
}
