// `#/analysis?game=SPEC&position=P&moves=a,K&ply=N&id=ID`. The address holds the line on show, and
// the id of the saved tree that it lies in.
import { askForRecord, editNotes, showSaved } from '../analysis/dialogs';
import { withChosenDie } from '../analysis/die_choice';
import { EnginePanel } from '../analysis/engine_panel';
import { openStudy, type Study } from '../analysis/study';
import {
  branchOf,
  lineThrough,
  type MoveNode,
  pathTo,
  promote,
  remove,
  subtree,
} from '../analysis/tree';
import { treeRows } from '../analysis/tree_list';
import { tidyRecord } from '../analysis/tree_record';
import { Stage } from '../board/stage';
import { actionTableTool, flipTool } from '../board/tools';
import { analysisAddress, lineFromQuery, setupAddress } from '../core/links';
import { stateOf } from '../core/rules';
import { beginsWith, extended, freshLine, type GameState, lineOf, type Side } from '../core/types';
import { reviewAction } from '../play/actions';
import { MoveList } from '../play/move_list';
import { openNewGame } from '../play/options';
import { diagramActions } from '../play/diagrams';
import { sharingActions } from '../play/sharing';
import { watchAnalyses } from '../storage/analyses';
import { analysisText, appText, playText } from '../strings';
import { button, iconButton, setEnabled } from '../ui/controls';
import { closeDialogs, confirmAction, openMenu } from '../ui/dialog';
import { h } from '../ui/dom';
import { saveFile } from '../ui/files';
import { gameTabs } from '../ui/game_tabs';
import { onKey, shortcuts } from '../ui/keys';
import { attempt } from '../ui/notices';
import { numberIn, sideIn } from '../ui/query';
import { navigate, replaceAddress, type View } from '../ui/router';
import { Tasks, unlessAborted } from '../ui/tasks';

export const analysisView: View = async ({ query }, lifetime) => {
  const whole = await stateOf(lineFromQuery(query));
  const ply = numberIn(query, 'ply', 0, whole.played.length);
  const study = await openStudy(whole, ply, query.get('id') ?? undefined);
  const shown = await unlessAborted(lifetime, stateOf(study.lineTo()));
  const { element } = new AnalysisScreen(study, shown, sideIn(query), lifetime);
  return { title: appText().nav.analysis, element };
};

class AnalysisScreen {
  readonly element: HTMLElement;
  private readonly stage: Stage;
  private readonly engine: EnginePanel;
  private readonly moveList: MoveList;
  private readonly tasks: Tasks;
  private readonly playButton = button(
    { label: analysisText().playFromHere, icon: 'play', run: () => this.playFromHere() },
    'tool',
  );
  private readonly edits = {
    back: iconButton({
      label: analysisText().mainLine,
      icon: 'undo',
      run: () => this.backToMainLine(),
    }),
    promote: iconButton({
      label: analysisText().promote,
      icon: 'promote',
      run: () => this.promote(),
    }),
    comment: iconButton({
      label: analysisText().annotate,
      icon: 'comment',
      run: () => this.annotate(),
    }),
    remove: iconButton({
      label: analysisText().remove,
      icon: 'bin',
      run: () => attempt(this.remove()),
    }),
  };

  /** `shown` is the state after the study's current move, once the library has answered. */
  constructor(
    private readonly study: Study,
    private shown: GameState,
    near: Side,
    lifetime: AbortSignal,
  ) {
    this.tasks = new Tasks(lifetime);
    this.stage = new Stage(lifetime, ({ text }) => attempt(this.tryMoves([text])), near);
    this.engine = new EnginePanel(lifetime, this.stage.board, (moves) =>
      attempt(this.tryMoves(moves)),
    );
    const step = (ply: number) => this.goTo(lineThrough(study.current)[ply - 1] ?? study.tree.root);
    this.moveList = new MoveList(lifetime, step, Object.values(this.edits));
    this.edits.remove.toggleAttribute('data-once');
    const tools = [
      button({ label: analysisText().setUp, icon: 'edit', run: () => this.setUp() }, 'tool'),
      this.playButton,
      flipTool(this.stage.board, lifetime, () => this.draw()),
      actionTableTool(shown),
      button({ label: playText().more, icon: 'more', run: () => this.openMore() }, 'tool'),
      this.moveList.thumbSteps(),
    ];
    this.element = h(
      'div',
      { class: 'table analysis' },
      h('h1', { class: 'unseen' }, appText().nav.analysis),
      gameTabs('#/analysis?game=', shown.kind),
      this.stage.board.element,
      this.stage.caption,
      h('div', { class: 'panel' }, this.engine.element, this.moveList.element),
      h('div', { class: 'tools' }, ...tools),
    );
    shortcuts(lifetime, { Delete: () => attempt(this.remove()) });
    onKey(lifetime, (key) => this.switchVariation(key));
    watchAnalyses(lifetime, (id) => id === study.id && attempt(this.reload()));
    this.draw();
    this.settle();
  }

  /** Whether the board has caught up with the last step. */
  private get isSteady(): boolean {
    const { moves } = this.study.lineTo();
    return moves.join() === lineOf(this.shown).moves.join();
  }

  private async tryMoves(moves: string[]): Promise<void> {
    const from = this.shown;
    const thrown = from.moves.find(({ text, needsDie }) => needsDie && text === moves[0]);
    const withDie = thrown && (await withChosenDie(from, thrown, this.engine.lineOf(thrown.text)));
    if ((thrown && !withDie) || from !== this.shown || !this.isSteady) return;
    this.tasks.run(async (signal) => {
      const state = await unlessAborted(signal, this.follow(from, withDie ? [withDie] : moves));
      this.study.play(state);
      this.draw();
      await this.arrive(state, signal);
    });
  }

  /** An engine's line may end in a move whose die is still to be thrown: it stops before that. */
  private async follow(from: GameState, moves: string[]): Promise<GameState> {
    const before = await stateOf(extended(lineOf(from), ...moves.slice(0, -1)));
    const unthrown = before.moves.some(({ text, needsDie }) => needsDie && text === moves.at(-1));
    return unthrown ? before : stateOf(extended(lineOf(from), ...moves));
  }

  private goTo(node: MoveNode): void {
    this.study.current = node;
    this.draw();
    this.stage.setPlayable(false);
    this.tasks.run(async (signal) => {
      await this.arrive(await unlessAborted(signal, stateOf(this.study.lineTo())), signal);
    });
  }

  /** Up and down go to the other moves that were tried in this one's place. */
  private switchVariation(key: string): boolean {
    const { current } = this.study;
    const offset = { ArrowUp: -1, ArrowDown: 1 }[key];
    const other = offset && current.siblings[current.siblings.indexOf(current) + offset];
    if (other) this.goTo(other);
    return Boolean(offset) && current.siblings.length > 1;
  }

  private backToMainLine(): void {
    const fork = pathTo(this.study.current).find(({ isFirst }) => !isFirst)?.parent;
    if (fork) this.goTo(fork);
  }

  private promote(): void {
    promote(this.study.current);
    this.changed();
  }

  private annotate(): void {
    editNotes(this.study.current, () => this.changed());
  }

  /** A single bare move goes unasked, since one tap brings it back. */
  private async remove(): Promise<void> {
    const text = analysisText();
    const node = this.study.current;
    const { length } = subtree(node);
    const warning = text.removeWarning(playText().moveCount(length));
    const slight = length === 1 && !node.hasNotes && !node.declared;
    if (!node.parent) return;
    if (!slight && !(await confirmAction(text.removeTitle, warning, playText().delete))) return;
    remove(node);
    this.study.changed();
    this.goTo(node.parent);
  }

  private changed(): void {
    this.study.changed();
    this.draw();
  }

  /** An open dialog would edit a move of the tree that is replaced. */
  private async reload(): Promise<void> {
    await this.study.reload();
    closeDialogs();
    this.goTo(this.study.current);
  }

  /** One move on is played out; any other step is made at once. */
  private async arrive(state: GameState, signal: AbortSignal): Promise<void> {
    const before = this.shown;
    this.shown = state;
    this.engine.analyse();
    if (state.played.length === before.played.length + 1 && beginsWith(state, before)) {
      await this.stage.play(before, state, signal);
    }
    this.settle();
  }

  private settle(): void {
    setEnabled(this.playButton, !this.shown.result);
    this.stage.show(this.shown, true);
    this.engine.analyse(this.shown);
  }

  private draw(): void {
    const { tree, current, line } = this.study;
    const rows = treeRows(tree.root, current, (node) => this.goTo(node));
    this.moveList.show(rows, current.ply, line.moves.length);
    for (const edit of [this.edits.back, this.edits.promote])
      setEnabled(edit, Boolean(branchOf(current)));
    setEnabled(this.edits.remove, Boolean(current.parent));
    replaceAddress(this.study.address(this.stage.board.near));
  }

  private setUp(): void {
    const from = this.study.address(this.stage.board.near);
    navigate(setupAddress(freshLine(this.shown.game, this.shown.position), from));
  }

  private playFromHere(): void {
    openNewGame(this.shown, this.shown);
  }

  private async export(): Promise<void> {
    const record = await tidyRecord(this.study.tree);
    saveFile(`${this.shown.kind}-analysis.pgn`, 'application/x-chess-pgn', record);
  }

  private openMore(): void {
    const text = analysisText();
    const { study, shown } = this;
    const startAnew = () => navigate(analysisAddress(freshLine(shown.game)));
    const saved = () => showSaved((id) => id === study.id && startAnew());
    openMenu(appText().nav.analysis, [
      { label: text.startAnew, icon: 'plus', run: startAnew },
      { label: text.saved, icon: 'story', run: saved },
      { label: text.openRecord, icon: 'upload', run: askForRecord },
      { label: playText().export, icon: 'download', run: () => attempt(this.export()) },
      reviewAction(study.line, this.stage.board.near),
      ...sharingActions(lineOf(shown), shown),
      ...diagramActions(this.shown, this.stage.board.near),
    ]);
  }
}
