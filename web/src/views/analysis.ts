// `#/analysis?game=SPEC&position=P&moves=a,K&ply=N`. The address always holds the line being tried.
import { withChosenDie } from '../analysis/die_choice';
import { EnginePanel } from '../analysis/engine_panel';
import { Stage } from '../board/stage';
import { actionTableTool, flipTool } from '../board/tools';
import { analysisAddress, lineFromQuery, setupAddress } from '../core/links';
import { stateOf } from '../core/rules';
import { beginsWith, extended, freshLine, type GameState, lineOf } from '../core/types';
import { exportAction, reviewAction } from '../play/actions';
import { MoveList } from '../play/move_list';
import { openNewGame } from '../play/options';
import { seatPlayers } from '../play/players';
import { diagramActions } from '../play/diagrams';
import { sharingActions } from '../play/sharing';
import { newGame } from '../storage/games';
import { analysisText, appText, playText } from '../strings';
import { button, setEnabled } from '../ui/controls';
import { openMenu } from '../ui/dialog';
import { h } from '../ui/dom';
import { gameTabs } from '../ui/game_tabs';
import { attempt } from '../ui/notices';
import { numberIn } from '../ui/query';
import { navigate, replaceAddress, type View } from '../ui/router';
import { Tasks, unlessAborted } from '../ui/tasks';

export const analysisView: View = async ({ query }, lifetime) => {
  const whole = await stateOf(lineFromQuery(query));
  const ply = numberIn(query, 'ply', 0, whole.played.length);
  const shown = await stateOf(lineOf(whole, ply));
  lifetime.throwIfAborted();
  return {
    title: appText().nav.analysis,
    element: new AnalysisScreen(whole, shown, lifetime).element,
  };
};

class AnalysisScreen {
  readonly element: HTMLElement;
  private readonly stage: Stage;
  private readonly engine: EnginePanel;
  private readonly moveList: MoveList;
  private readonly tasks: Tasks;
  private readonly backButton = button(
    { label: analysisText().mainLine, icon: 'undo', run: () => this.backToMainLine() },
    'quiet',
  );
  private readonly playButton = button(
    { label: analysisText().playFromHere, icon: 'play', run: () => this.playFromHere() },
    'tool',
  );
  /** The line that was left to try another, and where. */
  private mainLine: { whole: GameState; ply: number } | undefined;

  /** `whole` is the end of the line in the move list, and `shown` the place in it. */
  constructor(
    private whole: GameState,
    private shown: GameState,
    lifetime: AbortSignal,
  ) {
    this.tasks = new Tasks(lifetime);
    this.stage = new Stage(lifetime, ({ text }) => attempt(this.tryMoves([text])));
    this.engine = new EnginePanel(lifetime, this.stage.board, (moves) =>
      attempt(this.tryMoves(moves)),
    );
    this.moveList = new MoveList(lifetime, (ply) => this.goTo(ply));
    const tools = [
      button({ label: analysisText().setUp, icon: 'edit', run: () => this.setUp() }, 'tool'),
      this.playButton,
      flipTool(this.stage.board, lifetime, () => this.draw()),
      actionTableTool(whole.kind),
      button({ label: playText().more, icon: 'more', run: () => this.openMore() }, 'tool'),
      this.moveList.thumbSteps(),
    ];
    this.element = h(
      'div',
      { class: 'table analysis' },
      h('h1', { class: 'unseen' }, appText().nav.analysis),
      gameTabs('#/analysis?game=', whole.kind),
      this.stage.board.element,
      this.stage.caption,
      h('div', { class: 'panel' }, this.engine.element, this.backButton, this.moveList.element),
      h('div', { class: 'tools' }, ...tools),
    );
    this.draw();
    this.settle();
  }

  private async tryMoves(moves: string[]): Promise<void> {
    const from = this.shown;
    const thrown = from.moves.find(({ text, needsDie }) => needsDie && text === moves[0]);
    const withDie = thrown && (await withChosenDie(from, thrown, this.engine.lineOf(thrown.text)));
    if (thrown && !withDie) return;
    this.tasks.run(async (signal) => {
      const state = await unlessAborted(signal, this.follow(from, withDie ? [withDie] : moves));
      if (!beginsWith(this.whole, state)) {
        if (!beginsWith(state, this.whole))
          this.mainLine ??= { whole: this.whole, ply: from.played.length };
        this.whole = state;
      }
      await this.arrive(state, signal);
    });
  }

  /** An engine's line may end in a move whose die is still to be thrown: it stops before that. */
  private async follow(from: GameState, moves: string[]): Promise<GameState> {
    const before = await stateOf(extended(lineOf(from), ...moves.slice(0, -1)));
    const unthrown = before.moves.some(({ text, needsDie }) => needsDie && text === moves.at(-1));
    return unthrown ? before : stateOf(extended(lineOf(from), ...moves));
  }

  private goTo(ply: number): void {
    this.tasks.run(async (signal) => {
      await this.arrive(await unlessAborted(signal, stateOf(lineOf(this.whole, ply))), signal);
    });
  }

  private backToMainLine(): void {
    if (!this.mainLine) return;
    const { whole, ply } = this.mainLine;
    this.whole = whole;
    this.mainLine = undefined;
    this.goTo(ply);
  }

  /** One move on is played out; any other step is made at once. */
  private async arrive(state: GameState, signal: AbortSignal): Promise<void> {
    const before = this.shown;
    this.shown = state;
    this.draw();
    this.engine.analyse();
    if (state.played.length === before.played.length + 1 && beginsWith(state, before)) {
      await this.stage.play(before, state, signal);
    }
    this.settle();
  }

  private settle(): void {
    this.stage.show(this.shown, true);
    this.engine.analyse(this.shown);
  }

  private draw(): void {
    const ply = this.shown.played.length;
    this.moveList.draw(this.whole.played, ply);
    this.backButton.hidden = !this.mainLine;
    setEnabled(this.playButton, !this.shown.result);
    replaceAddress(analysisAddress(lineOf(this.whole), ply));
  }

  private setUp(): void {
    navigate(setupAddress(freshLine(this.shown.game, this.shown.position)));
  }

  private playFromHere(): void {
    openNewGame(this.shown.kind, this.shown);
  }

  private openMore(): void {
    const game = newGame(this.whole.kind, lineOf(this.whole), seatPlayers('both', 'max'));
    openMenu(appText().nav.analysis, [
      exportAction(game),
      reviewAction(game),
      ...sharingActions(lineOf(this.shown), this.shown),
      ...diagramActions(this.shown, this.stage.board.near),
    ]);
  }
}
