// The dialog that sets up a game: the opponent, the side and the game's own settings.
import { randomSeed, shuffledSpec } from '../core/rules';
import { type Kind, type Level, LEVELS, type Line, type Side } from '../core/types';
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
    return { game, start: null, moves: [] };
  };
  return { controls, line };
}

/** Asks who plays, and how. Given `from`, the game goes on from there, with that side to move. */
export function openNewGame(kind: Kind, from?: { line: Line; turn: Side }): void {
  const text = playText();
  const variant = from ? { controls: [], line: () => Promise.resolve(from.line) } : variantOf(kind);
  let side: Side | 'random' = from?.turn ?? 'south';
  const levels = LEVELS.map((level) => [level, level === 'max' ? text.maxLevel : level] as const);
  const sides = (['south', 'north', 'random'] as const).map(
    (seat) => [seat, text.seats[seat]] as const,
  );
  const about = h('p', { class: 'muted small about-level', role: 'status' });
  const setLevel = (level: Level) => {
    changeSettings({ level });
    fill(
      about,
      text.levels[level],
      kind === 'hawalis' && level === CHAMPION && ` ${text.champion}`,
    );
  };
  setLevel(settings.level);
  const computer = h(
    'div',
    { class: 'form' },
    h('div', {}, choice(text.level, levels, settings.level, setLevel), about),
    choice<Side | 'random'>(text.yourSide, sides, side, (value) => (side = value)),
  );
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
