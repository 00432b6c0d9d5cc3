// `#/play/ID`: a saved game, at the board.
import { showActionTable } from '../board/action_table';
import { reviewAction } from '../coach/addresses';
import { analysisAddress } from '../core/links';
import { stateOf } from '../core/rules';
import { type GameState, opponent, type Side, SIDES } from '../core/types';
import { Match } from '../play/match';
import { MoveList } from '../play/move_list';
import { openNewGame } from '../play/options';
import { reasonOf, verdict } from '../play/outcome';
import { drawPlayer, levelOf, seatOf, tallyOf } from '../play/players';
import { type Annotations, annotationsOf, commentsFor, exportGames } from '../play/records';
import { sharingActions } from '../play/sharing';
import { startGame } from '../play/start';
import { loadGame, type SavedGame } from '../storage/games';
import { appText, playText } from '../strings';
import { type Action, button, setEnabled } from '../ui/controls';
import { confirmAction, openMenu } from '../ui/dialog';
import { fill, h } from '../ui/dom';
import { icon } from '../ui/icons';
import { shortcuts } from '../ui/keys';
import { announce, attempt, PlainError } from '../ui/notices';
import { navigate, type View } from '../ui/router';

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
  private readonly moveList: MoveList;
  private readonly far = h('div', { class: 'player far' });
  private readonly near = h('div', { class: 'player near' });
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
    this.moveList = new MoveList(lifetime, (ply) => match.lookAt(ply));
    const keys = {
      u: () => match.undo(),
      r: () => match.redo(),
      t: () => match.hint(),
      x: () => this.flip(),
    };
    shortcuts(lifetime, keys);
    const resign = this.resignAction();
    this.tools = {
      undo: button({ label: text.undo, icon: 'undo', run: keys.u }, 'tool'),
      redo: button({ label: text.redo, icon: 'redo', run: keys.r }, 'tool'),
      hint: button({ label: text.hint, icon: 'hint', run: keys.t }, 'tool'),
      flip: button({ label: text.flip, icon: 'flip', run: keys.x }, 'tool'),
      resign: button(resign, 'tool'),
      ...(state.kind === 'kalawacki' && { actions: button(showActionTable(), 'tool') }),
      more: button({ label: text.more, icon: 'more', run: () => this.openMore() }, 'tool'),
    };
    this.element = h(
      'div',
      { class: 'table' },
      h('h1', { class: 'unseen' }, appText().games[state.kind]),
      this.far,
      match.stage.board.element,
      this.near,
      this.outcome,
      match.stage.caption,
      h('div', { class: 'tools' }, ...Object.values(this.tools)),
      h('div', { class: 'panel' }, this.moveList.element),
    );
    match.start();
  }

  private draw(): void {
    const { game, latest, shown, stage, activity, canUndo, canRedo, awaitsMove } = this.match;
    for (const side of SIDES) {
      const strip = side === stage.board.near ? this.near : this.far;
      drawPlayer(
        strip,
        game.players,
        side,
        this.statusOf(side),
        tallyOf(stage.state ?? shown, side),
      );
    }
    this.moveList.draw(
      this.listedMoves(),
      shown.played.length,
      commentsFor(game.moves, this.annotations),
    );
    setEnabled(this.tools.undo, canUndo);
    setEnabled(this.tools.redo, canRedo);
    setEnabled(this.tools.hint, awaitsMove);
    setEnabled(this.tools.resign, !latest.result);
    this.element.dataset.activity = activity;
    if (!latest.result) fill(this.outcome);
    else if (activity === 'waiting' && this.concluded !== latest) this.conclude(latest);
  }

  /** The list must not give the die away before it has rolled. */
  private listedMoves(): GameState['played'] {
    const { latest, shown, activity } = this.match;
    const last = latest.played.at(-1);
    if (!last || shown !== latest || activity !== 'sowing') return latest.played;
    return latest.played.with(-1, { ...last, move: last.move.replace(/:.*/, '') });
  }

  private statusOf(side: Side): string | undefined {
    const { game, shown, activity, awaitsMove } = this.match;
    if (activity === 'sowing') return shown.played.at(-1)?.side === side ? '' : undefined;
    if (shown.result || shown.turn !== side) return undefined;
    if (activity === 'thinking') return playText().thinking;
    return awaitsMove && seatOf(game.players) === side ? playText().yourTurn : playText().toMove;
  }

  private conclude(state: GameState): void {
    const { players, record } = this.match.game;
    if (!state.result) return;
    this.concluded = state;
    const seat = seatOf(players);
    const title = state.result === seat ? playText().youWin : verdict(state.result);
    const cheer = state.result !== 'draw' && !levelOf(players[state.result]);
    const reason = reasonOf(state, !record);
    const again = button({ label: playText().playAgain, run: () => this.playAgain() }, 'primary');
    fill(
      this.outcome,
      h('h2', {}, cheer && icon('trophy'), title),
      h('p', {}, reason),
      h('div', { class: 'buttons' }, again, button(reviewAction(this.match.game))),
    );
    this.outcome.dataset.result = state.result;
    this.outcome.scrollIntoView({ block: 'nearest' });
    announce(`${title}. ${reason}`);
  }

  private playAgain(): void {
    const { game, start, players } = this.match.game;
    startGame(
      { game, start, moves: [] },
      seatOf(players),
      levelOf(players.south) ?? levelOf(players.north),
    );
  }

  private flip(): void {
    this.match.stage.board.flip();
    this.draw();
  }

  private resignAction(): Action {
    const text = playText();
    const resign = async () => {
      const warning = text.resignWarning(opponent(this.match.resigner));
      if (await confirmAction(text.resignTitle, warning, text.resign)) this.match.resign();
    };
    return { label: text.resign, icon: 'flag', run: () => attempt(resign()) };
  }

  private analyseAction(): Action {
    const run = () => navigate(analysisAddress(this.match.game, this.match.shown.played.length));
    return { label: playText().analyse, icon: 'search', run };
  }

  private openMore(): void {
    const { game, shown } = this.match;
    openMenu(appText().games[game.kind], [
      { label: playText().newGame, icon: 'plus', run: () => openNewGame(game.kind) },
      this.analyseAction(),
      reviewAction(game),
      { label: playText().export, icon: 'download', run: () => attempt(exportGames([game])) },
      ...sharingActions(game, shown),
      { label: appText().nav.rules, icon: 'book', run: () => navigate(`#/rules/${game.kind}`) },
    ]);
  }
}
