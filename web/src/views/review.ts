// `#/review?game=SPEC&moves=a,K&ply=1&as=north`: each move of a game judged, with a graph of it.
import { Stage } from '../board/stage';
import { flipTool } from '../board/tools';
import { Graph } from '../coach/graph';
import { judgementInFull, legend, markOf } from '../coach/remarks';
import { isFault, type Judgement, type Review, review } from '../coach/reviewing';
import {
  analysisAddress,
  lineFromQuery,
  type NamedLine,
  puzzleAddress,
  reviewAddress,
} from '../core/links';
import { stateOf } from '../core/rules';
import { type GameState, lineOf, opponent, type Side } from '../core/types';
import { MoveList, turnNumbers } from '../play/move_list';
import { analysisText, appText, playText, reviewText } from '../strings';
import { button, setEnabled } from '../ui/controls';
import { fill, h, notation, refill } from '../ui/dom';
import { announce, attempt, PlainError } from '../ui/notices';
import { numberIn, sideIn } from '../ui/query';
import { navigate, replaceAddress, type View } from '../ui/router';
import { Tasks, unlessAborted } from '../ui/tasks';

/** The library chooses. */
const USUAL_SECONDS = 0;
const DEEPER_SECONDS = 60;

/** The last finished review, so that coming back from a puzzle does not start it again. */
let remembered: { address: string; found: Review } | undefined;

export const reviewView: View = async ({ query }, lifetime) => {
  const whole = await stateOf(lineFromQuery(query));
  if (whole.played.length === 0) throw new PlainError(reviewText().noMoves);
  const ply = numberIn(query, 'ply', 0, whole.played.length) ?? whole.played.length;
  const shown = await stateOf(lineOf(whole, ply));
  const line = { ...lineOf(whole), id: query.get('id') ?? undefined };
  const { element } = new ReviewScreen(whole, line, shown, sideIn(query), lifetime);
  return { title: reviewText().review, element };
};

class ReviewScreen {
  readonly element: HTMLElement;
  private readonly stage: Stage;
  private readonly graph: Graph;
  private readonly moveList: MoveList;
  private readonly steps: Tasks;
  private readonly status = h('span', { class: 'muted small' }, reviewText().thinking(0));
  private readonly judgement = h('div', { class: 'judgement' });
  private readonly summary = h('div', { class: 'summary' });
  private readonly deeper: HTMLElement;
  /** The plies whose better move has been asked for. */
  private readonly revealed = new Set<number>();
  private moves: Judgement[] = [];

  constructor(
    private readonly whole: GameState,
    private readonly line: NamedLine,
    private shown: GameState,
    private readonly own: Side,
    lifetime: AbortSignal,
  ) {
    const goTo = (ply: number) => this.goTo(ply);
    this.steps = new Tasks(lifetime);
    this.stage = new Stage(lifetime, () => undefined, own);
    this.stage.whyNot = reviewText().forLooking;
    this.graph = new Graph(whole.kind, whole.played.length, goTo);
    this.graph.seeFrom(own);
    this.moveList = new MoveList(lifetime, goTo);
    const analyse = () =>
      navigate(analysisAddress(line, this.shown.played.length, this.stage.board.near));
    const goDeeper = () => attempt(this.think(DEEPER_SECONDS, lifetime));
    this.deeper = button({ label: analysisText().deeper, icon: 'plus', run: goDeeper }, 'tool');
    setEnabled(this.deeper, false);
    const heading = h(
      'div',
      { class: 'brief-heading' },
      h('h1', {}, reviewText().review),
      this.status,
    );
    this.element = h(
      'div',
      { class: 'table coach review' },
      h('section', { class: 'brief' }, heading, this.graph.element, this.judgement),
      this.stage.board.element,
      this.stage.caption,
      h(
        'div',
        { class: 'tools' },
        flipTool(this.stage.board, lifetime, () => this.noteView()),
        button({ label: playText().analyse, icon: 'search', run: analyse }, 'tool'),
        this.deeper,
        this.moveList.thumbSteps(),
      ),
      h('div', { class: 'panel' }, this.summary, this.moveList.element),
    );
    this.stage.show(shown, false);
    this.drawMove();
    if (remembered?.address === reviewAddress(lineOf(whole))) this.drawReview(remembered.found);
    else attempt(this.think(USUAL_SECONDS, lifetime));
  }

  private async think(seconds: number, lifetime: AbortSignal): Promise<void> {
    const address = reviewAddress(lineOf(this.whole));
    setEnabled(this.deeper, false);
    for await (const found of review(this.whole, 0, seconds, lifetime)) {
      this.drawReview(found);
      if (found.done) remembered = { address, found };
    }
    announce(this.status.innerText);
  }

  private goTo(ply: number): void {
    this.steps.run(async (signal) => {
      this.shown = await unlessAborted(signal, stateOf(lineOf(this.whole, ply)));
      this.noteView();
      this.stage.show(this.shown, false);
      this.drawMove();
      announce(this.judgement.innerText);
    });
  }

  private noteView(): void {
    const { near } = this.stage.board;
    this.graph.seeFrom(near);
    replaceAddress(reviewAddress(this.line, this.shown.played.length, near));
  }

  private drawReview(found: Review): void {
    const text = reviewText();
    const { done, spent, south, north } = found;
    const faults = (moves: Judgement[]) => moves.map((move) => markOf(move) + move.best).join();
    const changed = faults(found.moves.filter(isFault)) !== faults(this.moves.filter(isFault));
    const first = this.moves.length === 0;
    this.moves = found.moves;
    const proved = text.proved(south.proved + north.proved, this.moves.length);
    fill(this.status, done ? proved : text.thinking(Math.round(100 * spent)));
    setEnabled(this.deeper, done && south.proved + north.proved < this.moves.length);
    this.element.dataset.phase = done ? 'done' : 'thinking';
    this.graph.draw(this.moves);
    this.drawJudgement();
    // Buttons are replaced as seldom as can be, since a tap on one that is replaced is lost.
    if (this.moves.length === 0 || !(changed || first || done)) return;
    const sides = [this.own, opponent(this.own)].map((side) => this.sideSummary(found, side));
    const borrowed = found.other_rules && this.moves.some((move) => !move.proved);
    const note = borrowed && h('p', { class: 'note small other-rules' }, analysisText().otherRules);
    refill(this.summary, note, ...sides, legend(this.whole.kind));
    this.drawMoveList();
  }

  private sideSummary(found: Review, side: Side): HTMLElement {
    const text = reviewText();
    const { mistakes, lost_by_choice, lost_to_die } = found[side];
    const numbers = turnNumbers(this.whole.played);
    const label = (judged: Judgement) =>
      notation(
        `${numbers[judged.ply - 1]}${side === 'south' ? '.' : '…'} ${judged.move}${markOf(judged)}`,
      );
    const puzzles = this.moves
      .filter((judged) => judged.side === side && isFault(judged))
      .map((judged) => this.puzzleLink(judged, label(judged)));
    const totals =
      this.whole.kind === 'kalawacki'
        ? text.losses(Math.round(100 * lost_by_choice), Math.round(100 * lost_to_die))
        : text.mistakes(mistakes);
    return h(
      'div',
      {},
      h('p', {}, h('b', {}, appText().sides[side]), ' ', h('span', { class: 'muted' }, totals)),
      puzzles.length > 0 && h('p', { class: 'chips' }, text.puzzles, ...puzzles),
    );
  }

  private puzzleLink({ ply }: Judgement, label: Node | string): HTMLElement {
    const href = puzzleAddress(this.line, ply, this.own);
    const title = reviewText().tryAsPuzzle;
    return h('a', { class: 'puzzle', href, title, 'data-key': `puzzle-${ply}` }, label);
  }

  private drawMove(): void {
    this.graph.point(this.shown.played.length);
    this.drawJudgement();
    this.drawMoveList();
  }

  private drawJudgement(): void {
    const text = reviewText();
    const ply = this.shown.played.length;
    const judged = this.moves[ply - 1];
    const drawn = JSON.stringify([judged, this.revealed.has(ply)]);
    if (this.judgement.dataset.drawn === drawn) return;
    this.judgement.dataset.drawn = drawn;
    const reveal = () => {
      this.revealed.add(ply);
      this.drawJudgement();
    };
    if (!judged) {
      fill(this.judgement, h('p', { class: 'muted' }, text.legend));
    } else if (isFault(judged) && !this.revealed.has(ply)) {
      const veil = h('button', { type: 'button', class: 'veil', onclick: reveal }, text.showAnswer);
      const puzzle = this.puzzleLink(judged, text.tryAsPuzzle);
      refill(this.judgement, ...judgementInFull(this.whole.kind, judged, veil), puzzle);
    } else {
      refill(this.judgement, ...judgementInFull(this.whole.kind, judged));
    }
  }

  private drawMoveList(): void {
    const marked = this.whole.played.map(({ move, side }, index) => {
      const judged = this.moves[index];
      return { side, move: move + (judged ? markOf(judged) : '') };
    });
    this.moveList.draw(marked, this.shown.played.length);
  }
}
