// A board between two players, with the result, the tools and the moves: how a game is shown,
// whether it is played on this device or in a room.
import { pebble } from '../board/pieces';
import { Stage } from '../board/stage';
import { type GameState, type Kind, type Side, SIDES, withoutDie } from '../core/types';
import type { Players } from '../storage/games';
import { appText, boardText, playText } from '../strings';
import { button } from '../ui/controls';
import { type Child, fill, h } from '../ui/dom';
import { icon } from '../ui/icons';
import { type MoveList, turnNumbers } from './move_list';
import { levelOf, playerName } from './players';

export type Activity = 'waiting' | 'sowing' | 'thinking';

export interface Showing {
  players: Players;
  latest: GameState;
  /** `latest`, or an earlier state. */
  shown: GameState;
  activity: Activity;
  /** What is said of the side to move. */
  status: string;
  comments?: readonly string[];
  /** What else is said of a player. */
  badges?: Partial<Record<Side, Child>>;
}

export class GameTable {
  readonly element: HTMLElement;
  private readonly far = h('div', { class: 'player far' });
  private readonly near = h('div', { class: 'player near' });
  private readonly place = h('span');
  private readonly lookingBack = h(
    'div',
    { class: 'looking-back', hidden: true },
    this.place,
    button({ label: playText().backToGame, run: () => this.moveList.take('last') }, 'primary'),
  );

  constructor(
    kind: Kind,
    private readonly stage: Stage,
    private readonly moveList: MoveList,
    outcome: HTMLElement,
    tools: Child[],
  ) {
    this.element = h(
      'div',
      { class: 'table' },
      h('h1', { class: 'unseen' }, appText().games[kind]),
      this.far,
      stage.board.element,
      this.near,
      this.lookingBack,
      outcome,
      stage.caption,
      h('div', { class: 'tools' }, ...tools),
      h('div', { class: 'panel' }, moveList.element),
    );
  }

  draw(showing: Showing): void {
    const { latest, shown, activity, comments } = showing;
    const text = playText();
    const earlier =
      activity === 'sowing' ? !this.lookingBack.hidden : shown.played.length < latest.played.length;
    this.lookingBack.hidden = !earlier;
    this.near.hidden = earlier;
    fill(this.place, text.lookingBack(turnNumbers(shown.played).at(-1) ?? 0));
    this.stage.whyNot = earlier ? text.earlierPosition : text.notYourTurn;
    this.element.dataset.activity = activity;
    for (const side of SIDES) this.drawPlayer(showing, side);
    this.moveList.draw(listedMoves(showing), shown.played.length, comments);
  }

  private drawPlayer(showing: Showing, side: Side): void {
    const { players, shown } = showing;
    const strip = side === this.stage.board.near ? this.near : this.far;
    const name = playerName(players, side);
    const sideName = appText().sides[side];
    const status = statusOf(showing, side);
    strip.classList.toggle('active', status !== undefined);
    fill(
      strip,
      icon(levelOf(players[side]) ? 'computer' : 'person'),
      h('bdi', { class: 'player-name' }, name),
      name !== sideName && h('span', { class: 'muted' }, sideName),
      showing.badges?.[side],
      tallyOf(this.stage.state ?? shown, side),
      status !== undefined && h('span', { class: 'status' }, status),
    );
  }
}

/** Undefined unless it is this side's turn, which lasts until its move has been played out. */
function statusOf({ shown, activity, status }: Showing, side: Side): string | undefined {
  if (activity === 'sowing') return shown.played.at(-1)?.side === side ? '' : undefined;
  return !shown.result && shown.turn === side ? status : undefined;
}

/** The list must not give the die away before it has rolled. */
function listedMoves({ latest, shown, activity }: Showing): GameState['played'] {
  const last = latest.played.at(-1);
  if (!last || shown !== latest || activity !== 'sowing') return latest.played;
  return latest.played.with(-1, { ...last, move: withoutDie(last.move) });
}

/** How many counters a side has left. In the other games, the stores on the board say as much. */
function tallyOf({ kind, layout }: GameState, side: Side): Child {
  if (kind !== 'hawalis') return null;
  const count = layout[side].holes.reduce((sum, hole) => sum + hole.count, 0);
  const label = boardText().pieces(kind, count);
  const properties = { class: 'tally', 'data-kind': kind, role: 'img', 'aria-label': label };
  return h('span', properties, pebble(), String(count));
}
