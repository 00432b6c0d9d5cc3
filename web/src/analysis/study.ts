// An analysis in progress: its tree, the move on show, and its saving. A bare line needs no saving,
// since the address holds it.
import { analysisAddress, type NamedLine } from '../core/links';
import { type GameState, type Line, type Side } from '../core/types';
import { recordOf } from '../play/records';
import { loadAnalysis, saveAnalysis } from '../storage/analyses';
import { loadGame, newId } from '../storage/games';
import { analysisText } from '../strings';
import { explain, warn, warnOfLoss } from '../ui/notices';
import { follow, grow, lineFrom, lineThrough, MoveNode, movesOf, pathTo, subtree } from './tree';
import { readTree, type Tree, writeTree } from './tree_record';

/** The analysis with this id, or else the saved game with its variations. */
async function savedTree(id: string): Promise<Tree | undefined> {
  const game = loadGame(id);
  const record = loadAnalysis(id)?.record ?? (game && (await recordOf(game)));
  return record === undefined ? undefined : readTree(record);
}

/** What is saved under `id` is taken up if it has the start of `whole`, whose moves are added. */
export async function openStudy(whole: GameState, ply?: number, id?: string): Promise<Study> {
  const { game, start } = whole;
  const unreadable = (error: unknown) => {
    warn(...explain(error));
    return undefined;
  };
  const saved = id ? await savedTree(id).catch(unreadable) : undefined;
  const study =
    saved?.game === game && saved.start === start
      ? new Study(saved, id)
      : new Study({ game, start, tags: [], root: new MoveNode() });
  study.play(whole);
  study.current = pathTo(study.current)[(ply ?? whole.played.length) - 1] ?? study.tree.root;
  return study;
}

export class Study {
  current: MoveNode;
  private warned = false;

  /** It has an `id` from when it is first saved. */
  constructor(
    public tree: Tree,
    public id?: string,
  ) {
    this.current = tree.root;
  }

  /** The moves up to `node`. */
  lineTo(node = this.current): Line {
    return this.lineOf(pathTo(node));
  }

  /** The line that the move on show lies on, to its end. */
  get line(): NamedLine {
    return { ...this.lineOf(lineThrough(this.current)), id: this.id };
  }

  address(near?: Side): string {
    return analysisAddress(this.line, this.current.ply, near);
  }

  /** Goes on to `state`, which follows from the move on show. */
  play({ played }: GameState): void {
    const size = subtree(this.tree.root).length;
    this.current = grow(this.current, played);
    if (subtree(this.tree.root).length > size) this.changed();
  }

  changed(): void {
    const nodes = subtree(this.tree.root);
    if (this.id ?? nodes.some(({ hasNotes, isFirst }) => hasNotes || !isFirst)) this.save();
  }

  save(): void {
    const main = this.lineOf(lineFrom(this.tree.root).slice(1));
    const id = (this.id ??= newId());
    const kept = saveAnalysis({ ...main, id, record: writeTree(this.tree), updated: Date.now() });
    if (!kept && !this.warned) warnOfLoss(analysisText().notSaved);
    this.warned ||= !kept;
  }

  /** Takes up what another tab has saved, and stays as near as can be to the move on show. */
  async reload(): Promise<void> {
    if (this.id) this.tree = (await savedTree(this.id)) ?? this.tree;
    this.current = follow(this.tree.root, this.lineTo().moves);
  }

  private lineOf(nodes: MoveNode[]): Line {
    return { game: this.tree.game, start: this.tree.start, moves: movesOf(nodes) };
  }
}
