// The dialog that sets up a game: the opponent, the side and the game's own settings.
import { sentences } from '../board/narration';
import { CHAMPION } from '../core/facts';
import { randomSeed } from '../core/rules';
import {
  type GameState,
  type Kind,
  KINDS,
  type Level,
  LEVELS,
  lineOf,
  type Rules,
  type Side,
  SIDES,
} from '../core/types';
import { changeSettings, settings } from '../storage/settings';
import { appText, playText } from '../strings';
import { button, choice } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import { fill, h } from '../ui/dom';
import { attempt } from '../ui/notices';
import { RulesForm } from './rules_form';
import { startGame } from './start';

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

/** Asks who plays, and by what rules, beginning with `rules`. Given `from`, it goes on from there. */
export function openNewGame(rules: Rules, from?: GameState): void {
  const text = playText();
  const { kind } = rules;
  const form = from ? undefined : new RulesForm(rules);
  let side: SideWish = from?.turn ?? 'south';
  const sides = sideChoice(side, (chosen) => (side = chosen));
  const computer = h('div', { class: 'form' }, levelChoice(kind), sides);
  const opponents = [[false, text.computer] as const, [true, text.twoPlayers] as const];
  const start = async () => {
    const line = from ? lineOf(from) : await form?.line();
    const drawn = randomSeed() % 2 ? 'south' : 'north';
    const seat = computer.hidden ? 'both' : side === 'random' ? drawn : side;
    if (line) startGame(line, seat);
  };
  openDialog(
    appText().games[kind],
    choice<boolean>(text.opponent, opponents, false, (both) => (computer.hidden = both)),
    computer,
    form?.element,
    button({ label: text.start, run: () => attempt(start()) }, 'primary'),
  );
}
