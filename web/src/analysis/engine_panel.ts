// The engine's opinion of the position on the board, renewed as its search deepens.
import type { Board } from '../board/board';
import type { Analysis, EngineLine, GameState, Side } from '../core/types';
import { search, tablesFor } from '../play/engine';
import { reasonOf, verdict } from '../play/outcome';
import { analysisText, boardText, locale } from '../strings';
import { button, toggle } from '../ui/controls';
import { fill, h, refill } from '../ui/dom';
import { Tasks, unlessAborted } from '../ui/tasks';
import { Gauge, sidesOf, valueBadge, valueRow } from './values';

const REDRAW_MS = 300;
/** It then rests, to spare the battery, until asked to go deeper. */
const THINKING_MS = 30_000;

export class EnginePanel {
  readonly element: HTMLElement;
  private readonly progress = h('span', { class: 'muted small progress' });
  private readonly scale = h('p', { class: 'muted small' });
  private readonly otherRules = h('p', { class: 'note small other-rules' });
  private readonly tables = h('span', { class: 'tables' });
  private readonly list = h('ol', { class: 'values', 'aria-label': analysisText().values });
  private readonly gauge = new Gauge();
  private readonly tasks: Tasks;
  private lines: EngineLine[] = [];
  private state: GameState | undefined;
  private on = true;
  /** While a button is held, redrawing it would swallow the click. */
  private pressed = false;

  constructor(
    lifetime: AbortSignal,
    private readonly board: Board,
    private readonly onTry: (moves: string[]) => void,
  ) {
    this.tasks = new Tasks(lifetime);
    const onOff = toggle(analysisText().engine, this.on, (on) => {
      this.on = on;
      this.analyse(this.state);
    });
    this.element = h(
      'div',
      { class: 'engine' },
      h('div', { class: 'engine-heading' }, onOff, this.progress),
      this.gauge.element,
      this.otherRules,
      this.list,
      this.scale,
    );
    this.list.addEventListener('pointerdown', () => (this.pressed = true));
    for (const name of ['pointerup', 'pointercancel']) {
      addEventListener(name, () => (this.pressed = false), { signal: lifetime });
    }
  }

  /** With no state, it just stops and forgets. */
  analyse(state?: GameState): void {
    const text = analysisText();
    this.state = state;
    this.tasks.cancel();
    this.lines = [];
    this.gauge.element.classList.add('stale');
    this.board.setBadges(() => undefined);
    for (const element of [this.progress, this.scale, this.tables, this.otherRules, this.list])
      fill(element);
    if (state?.result) {
      fill(this.scale, h('b', {}, `${verdict(state.result)}. `), reasonOf(state));
    } else if (state && this.on) {
      fill(this.progress, text.starting);
      const scale = text.scales[state.kind === 'kalah' ? 'lead' : 'chance'](state.turn);
      fill(this.scale, `${scale} ${text.replies} `, this.tables);
      this.tasks.run((signal) => this.think(state, signal));
    }
  }

  lineOf(move: string): EngineLine | undefined {
    return this.lines.find((line) => line.move === move);
  }

  private async think(state: GameState, signal: AbortSignal): Promise<void> {
    tablesFor(state).watch(signal, (reach) =>
      fill(this.tables, analysisText().tables(boardText().pieces(state.kind, reach))),
    );
    let restAt = performance.now() + THINKING_MS;
    let drawnAt = -Infinity;
    for await (const analysis of search(state, 'max', 'analysis', signal)) {
      const { done } = analysis;
      const now = performance.now();
      const resting = !done && !analysis.wants_time && now > restAt;
      const isLast = done || resting;
      if (!isLast && now < drawnAt + REDRAW_MS) continue;
      const asked = Promise.all(analysis.lines.map((line) => sidesOf(state, line)));
      const sides = await unlessAborted(signal, asked);
      if (!isLast && this.pressed) continue;
      drawnAt = now;
      this.draw(state, analysis, sides);
      if (!resting) continue;
      await new Promise<void>((run) =>
        this.progress.append(button({ label: analysisText().deeper, run }, 'quiet')),
      );
      restAt = performance.now() + THINKING_MS;
    }
  }

  private draw(
    state: GameState,
    { best, depth, nodes, lines, other_rules }: Analysis,
    sides: Side[][],
  ): void {
    const { kind, turn } = state;
    this.lines = lines;
    if (lines[0]) this.gauge.draw(state, lines[0]);
    this.gauge.element.classList.remove('stale');
    const estimates = lines.some(({ proved }) => !proved);
    fill(this.otherRules, other_rules && estimates && analysisText().otherRules);
    const count = nodes.toLocaleString(locale(), { notation: 'compact' });
    fill(this.progress, analysisText().progress(depth, count));
    const rows = lines.map((line, index) =>
      valueRow(state, line, sides[index] ?? [], line.move === best, this.onTry),
    );
    refill(this.list, ...rows);
    this.board.setBadges(({ side, hole }) => {
      const line = side === turn ? this.lineOf(hole) : undefined;
      return line && valueBadge(kind, line, hole === best);
    });
  }
}
