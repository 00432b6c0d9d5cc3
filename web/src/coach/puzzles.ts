// A position from a game as an exercise. No answer is kept: the move that is played is valued.
import { reversed } from '../analysis/values';
import { DIE_FACES } from '../core/facts';
import { stateOf } from '../core/rules';
import { type EngineLine, extended, type GameState, lineOf, type Standing } from '../core/types';
import { search } from '../play/engine';

/** For an estimate of every move, and then for each proof that is still missing. */
const GLANCE_MS = 1500;
const PROOF_MS = 5000;
/** For a move that may well be as good as a proved win. */
const DOUBT_MS = 20_000;
const DOUBTFUL_CHANCE = 0.3;
/** An estimate this near the highest cannot be told from it. */
const NOISE = { hawalis: 0.1, kalah: 1, kalawacki: 0.02 };
/** Equal chances can differ by this much, having been summed in different orders. */
const ROUNDING = 1e-6;
const REFUTATION_PLIES = 7;

/** `wins` is a proved win by less than the most. Those with `seems` rest on estimates. */
export type Verdict = 'best' | 'wins' | 'seems-to-win' | 'seems-good' | 'seems-worse' | 'worse';

export interface Trial {
  verdict: Verdict;
  played: Standing;
  /** The position's own value. */
  top: Standing;
  /** The move and the expected play after it, ready to be played. */
  moves: string[];
}

/** `line` as far as its first throw of the die, which gets a face that usually does nothing. */
async function playable(from: GameState, line: string[]): Promise<string[]> {
  const moves: string[] = [];
  for (const text of line.slice(0, REFUTATION_PLIES)) {
    const state = await stateOf(extended(lineOf(from), ...moves));
    const move = state.moves.find((legal) => legal.text === text);
    if (!move) break;
    moves.push(move.needsDie ? `${text}:${DIE_FACES}` : text);
    if (move.needsDie) break;
  }
  return moves;
}

export class Puzzle {
  /** Known after the first search. */
  netHasOtherRules = false;
  private lines: EngineLine[] | undefined;
  private top: EngineLine | undefined;

  /** `mistake` is what was played in the game, without its die. `onDoubt` hears of a long search. */
  constructor(
    private readonly state: GameState,
    private readonly mistake: string,
    private readonly onDoubt: (move: string) => void,
  ) {}

  /** The best move, or else the one with the highest estimate. */
  async answer(signal: AbortSignal): Promise<EngineLine> {
    if (this.top) return this.top;
    const lines = (this.lines ??= await this.linesOf(this.state, 'analysis', signal));
    const [first] = lines;
    if (!first) throw new Error('the engine found no move');
    const unbeatable = first.value === 'win' && this.state.kind !== 'kalah';
    if (unbeatable || lines.every(({ proved }) => proved)) return (this.top = first);
    const [valued] = this.hasDie ? [] : await this.linesOf(this.state, 'value', signal);
    return (this.top = valued?.proved ? valued : { ...first, proved: false });
  }

  async attempt(move: string, signal: AbortSignal): Promise<Trial> {
    const top = await this.answer(signal);
    const played = move === top.move ? top : await this.valueOf(move, signal);
    const verdict = await this.judge(played, top, signal);
    return { verdict, played, top, moves: await playable(this.state, played.line) };
  }

  private get hasDie(): boolean {
    return this.state.kind === 'kalawacki';
  }

  /** Thinks until all is proved or the time is up; longer while `inDoubt` of the first line. */
  private async linesOf(
    state: GameState,
    goal: 'analysis' | 'value',
    signal: AbortSignal,
    inDoubt?: (line: EngineLine) => boolean,
  ) {
    let lines: EngineLine[] = [];
    let began: number | undefined;
    for await (const progress of search(state, 'max', goal, signal)) {
      ({ lines } = progress);
      this.netHasOtherRules = progress.other_rules !== null;
      began ??= performance.now();
      const [first] = lines;
      const usual = goal === 'value' ? PROOF_MS : GLANCE_MS;
      const allowed = first && inDoubt?.(first) ? DOUBT_MS : usual;
      if (performance.now() - began > allowed || (goal === 'value' && first?.proved)) break;
    }
    return lines;
  }

  /** A search of the next position alone finds proofs and replies that one of all moves lacks. */
  private async valueOf(move: string, signal: AbortSignal): Promise<EngineLine> {
    const line = this.lines?.find((each) => each.move === move);
    if (!line) throw new Error(`the engine did not value ${move}`);
    if (this.hasDie || (line.proved && line.line.length > 1)) return line;
    const after = await stateOf(extended(lineOf(this.state), move));
    const own = (reply: EngineLine) =>
      after.turn === this.state.turn ? reply : reversed(after.kind, reply);
    const inDoubt = (reply: EngineLine) => {
      const doubt =
        this.top?.value === 'win' &&
        after.kind !== 'kalah' &&
        !line.proved &&
        own(reply).score > DOUBTFUL_CHANCE;
      if (doubt) this.onDoubt(move);
      return doubt;
    };
    const [reply] = after.result ? [] : await this.linesOf(after, 'value', signal, inDoubt);
    // Two estimates compare only if they come from one search.
    if (!reply || (!reply.proved && !this.top?.proved && line.line.length > 1)) return line;
    return { ...(line.proved ? line : own(reply)), move, line: [move, ...reply.line] };
  }

  private async judge(played: EngineLine, top: EngineLine, signal: AbortSignal): Promise<Verdict> {
    const { kind } = this.state;
    const loss = top.score - played.score;
    if (played.value === 'win' && kind !== 'kalah') return 'best';
    if (played.proved && top.proved && loss <= ROUNDING) return 'best';
    if (played.value === 'win' && played.move !== this.mistake) {
      const { value } = await this.valueOf(this.mistake, signal);
      if (value === 'draw' || value === 'loss') return 'wins';
    }
    if (played.proved && top.proved) return 'worse';
    if (top.value === 'win' && kind !== 'kalah' && played.score > 0.5) return 'seems-to-win';
    return loss <= NOISE[kind] ? 'seems-good' : 'seems-worse';
  }
}
