// `#/play/ID`: a saved game, at the board.
import { actionTableTool, flipTool } from '../board/tools';
import { stateOf } from '../core/rules';
import { freshLine, type GameState, opponent, type Result } from '../core/types';
import {
  analyseAction,
  exportAction,
  resignAction,
  reviewAction,
  rulesAction,
} from '../play/actions';
import { diagramActions } from '../play/diagrams';
import { GameTable } from '../play/game_table';
import { Match } from '../play/match';
import { MoveList } from '../play/move_list';
import { openNewGame } from '../play/options';
import { outcomeCard, reasonOf, verdict } from '../play/outcome';
import { levelOf, seatOf } from '../play/players';
import { type Annotations, annotationsOf, commentsFor } from '../play/records';
import { sharingActions } from '../play/sharing';
import { startGame } from '../play/start';
import { loadGame, type SavedGame } from '../storage/games';
import { appText, playText } from '../strings';
import { button, setEnabled } from '../ui/controls';
import { openMenu } from '../ui/dialog';
import { fill, h } from '../ui/dom';
import { shortcuts } from '../ui/keys';
import { announce, PlainError } from '../ui/notices';
import type { View } from '../ui/router';

export const playView: View = async ({ id }, lifetime) => {
  const game = loadGame(id);
  if (!game) throw new PlainError(playText().noSuchGame);
  const [state, annotations] = await Promise.all([stateOf(game), annotationsOf(game)]);
  const { element } = new PlayScreen(game, state, annotations, lifetime);
  return { title: appText().games[state.kind], element };
};

class PlayScreen {
  readonly element: HTMLElement;
  private readonly match: Match;
  private readonly table: GameTable;
  private readonly outcome = h('div', { class: 'outcome' });
  private readonly tools;
  private concluded: GameState | undefined;

  constructor(
    game: SavedGame,
    state: GameState,
    private readonly annotations: Annotations,
    lifetime: AbortSignal,
  ) {
    const text = playText();
    const match = (this.match = new Match(game, state, lifetime, () => this.draw()));
    const moveList = new MoveList(lifetime, (ply) => match.lookAt(ply));
    const keys = {
      u: () => match.undo(),
      r: () => match.redo(),
      t: () => match.hint(),
    };
    shortcuts(lifetime, keys);
    const warning = () => text.resignWarning(opponent(match.resigner));
    this.tools = {
      undo: button({ label: text.undo, icon: 'undo', run: keys.u }, 'tool'),
      redo: button({ label: text.redo, icon: 'redo', run: keys.r }, 'tool'),
      hint: button({ label: text.hint, icon: 'hint', run: keys.t }, 'tool'),
      flip: flipTool(match.stage.board, lifetime, () => this.draw(), game.id),
      resign: button(
        resignAction(warning, () => match.resign()),
        'tool',
      ),
      actions: actionTableTool(state),
      more: button({ label: text.more, icon: 'more', run: () => this.openMore() }, 'tool'),
    };
    const tools = Object.values(this.tools);
    this.table = new GameTable(state.kind, match.stage, moveList, this.outcome, tools);
    this.element = this.table.element;
    match.start();
  }

  private draw(): void {
    const { game, latest, shown, activity, canUndo, canRedo, awaitsMove } = this.match;
    const comments = commentsFor(game.moves, this.annotations);
    const status = this.status();
    this.table.draw({ players: game.players, latest, shown, activity, status, comments });
    setEnabled(this.tools.undo, canUndo);
    setEnabled(this.tools.redo, canRedo);
    setEnabled(this.tools.hint, awaitsMove);
    setEnabled(this.tools.resign, !latest.result);
    if (!latest.result) fill(this.outcome);
    else if (activity === 'waiting' && this.concluded !== latest)
      this.conclude(latest, latest.result);
  }

  private status(): string {
    const { game, shown, activity, awaitsMove } = this.match;
    const { thinking, yourTurn, toMove } = playText();
    if (activity === 'thinking') return thinking;
    return awaitsMove && seatOf(game.players) === shown.turn ? yourTurn : toMove;
  }

  private conclude(state: GameState, result: Result): void {
    const { game } = this.match;
    this.concluded = state;
    const title = verdict(result, seatOf(game.players));
    const reason = reasonOf(state, !this.annotations.declares);
    const won = result !== 'draw' && !levelOf(game.players[result]);
    const again = { label: playText().playAgain, run: () => this.playAgain() };
    fill(this.outcome, ...outcomeCard({ title, reason, won }, game, again, this.match.ownSide));
    this.outcome.scrollIntoView({ block: 'nearest' });
    announce(`${title}. ${reason}`);
  }

  private playAgain(): void {
    const { game, start, players } = this.match.game;
    startGame(
      freshLine(game, start),
      seatOf(players),
      levelOf(players.south) ?? levelOf(players.north),
    );
  }

  private openMore(): void {
    const { game, shown, ownSide } = this.match;
    openMenu(appText().games[game.kind], [
      { label: playText().newGame, icon: 'plus', run: () => openNewGame(shown) },
      analyseAction(game, shown.played.length, ownSide),
      reviewAction(game, ownSide),
      exportAction(game),
      ...sharingActions(game, shown),
      ...diagramActions(shown, this.match.stage.board.near),
      rulesAction(shown),
    ]);
  }
}
