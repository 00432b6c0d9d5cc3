// A Hawalis move played again a lap at a time, at the player's pace, with where each round ends.
import type { Board } from '../board/board';
import { applyEvent } from '../board/layout';
import { landmarks, roundsOf, sentences } from '../board/narration';
import { Playback } from '../board/playback';
import type { GameEvent, GameState, Layout } from '../core/types';
import { settings } from '../storage/settings';
import { coachText } from '../strings';
import { iconButton } from '../ui/controls';
import { fill, h, range, withNotation } from '../ui/dom';
import { shortcuts } from '../ui/keys';
import { announce } from '../ui/notices';
import { pause, Tasks, unlessAborted } from '../ui/tasks';
import { chips, lightChip } from './chips';
import { MOST_LAPS } from './exercises';

const BETWEEN_LAPS_MS = 1100;

/** A move's events, cut before each lift. The captures go with the last lap. */
function lapsOf(events: GameEvent[]): GameEvent[][] {
  const laps: GameEvent[][] = [];
  for (const event of events) {
    if (event.type === 'lift' || event.type === 'relay') laps.push([]);
    laps.at(-1)?.push(event.type === 'relay' ? { ...event, type: 'lift' } : event);
  }
  return laps;
}

export class LapReplay {
  /** A button for each lap, or in a long move for the end of each round. */
  readonly stops: HTMLElement;
  readonly controls: HTMLElement;
  private readonly laps: GameEvent[][];
  private readonly stopLaps: number[];
  private readonly tasks: Tasks;
  private readonly toggle = h('span');
  /** The lap on show, from 1. At 0 the board is as it was set. */
  private lap = 0;

  constructor(
    private readonly board: Board,
    private readonly words: HTMLElement,
    private readonly before: GameState,
    private readonly events: GameEvent[],
    lifetime: AbortSignal,
  ) {
    const text = coachText();
    this.tasks = new Tasks(lifetime);
    this.laps = lapsOf(events);
    const laps = range(this.laps.length, 1);
    const long = laps.length > MOST_LAPS;
    this.stopLaps = long
      ? range(this.roundsAfter(laps.length), 1).map(
          (round) => laps.find((lap) => this.roundsAfter(lap) >= round) ?? 0,
        )
      : laps;
    const stops = this.stopLaps.map((lap, index) => ({
      text: String(index + 1),
      run: () => this.goTo(lap),
    }));
    this.stops = chips(long ? text.eachRound : text.eachLap, stops);
    this.stops.prepend(h('span', { class: 'muted small' }, long ? text.roundStops : text.lapStops));

    const back = () => this.goTo(this.lap - 1);
    const forward = () => this.goTo(this.lap + 1);
    shortcuts(lifetime, { ArrowLeft: back, ArrowRight: forward });
    this.controls = h(
      'div',
      { class: 'replay', dir: 'ltr' },
      iconButton({ label: text.previousLap, icon: 'back', run: back }),
      this.toggle,
      iconButton({ label: text.nextLap, icon: 'forward', run: forward }),
    );
    this.offer('play');
  }

  /** Goes on from the lap on show, or after the last begins again. */
  play(): void {
    this.offer('pause');
    this.tasks.run(async (signal) => {
      for (let lap = (this.lap % this.laps.length) + 1; lap <= this.laps.length; lap++) {
        await this.sow(lap, signal);
        await unlessAborted(signal, pause(BETWEEN_LAPS_MS, signal));
      }
      this.offer('play');
    });
  }

  showWholeMove(): void {
    this.lap = this.laps.length;
    this.draw(this.lap, this.events);
  }

  private offer(action: 'play' | 'pause'): void {
    const text = coachText();
    const focused = this.toggle.contains(document.activeElement);
    const button =
      action === 'play'
        ? iconButton({ label: text.playLaps, icon: 'play', run: () => this.play() })
        : iconButton({ label: text.pauseLaps, icon: 'pause', run: () => this.goTo(this.lap) });
    fill(this.toggle, button);
    if (focused) button.focus({ preventScroll: true });
  }

  /** Stops there. A lap ahead is sown, and any other shown at once. */
  private goTo(lap: number): void {
    const wanted = Math.min(Math.max(lap, 0), this.laps.length);
    this.offer('play');
    this.tasks.run((signal) => this.sow(wanted, signal, wanted > this.lap));
    announce(this.words.textContent ?? '');
  }

  private async sow(lap: number, signal: AbortSignal, animated = true): Promise<void> {
    const events = this.laps[lap - 1] ?? [];
    this.lap = lap;
    fill(this.words, ...withNotation(this.describe(lap)));
    lightChip(this.stops, this.stopLaps.lastIndexOf(lap));
    if (animated && settings.speed !== 'instant') {
      const before = { ...this.before, layout: this.layoutAfter(lap - 1) };
      this.draw(lap - 1, []);
      const playback = new Playback(
        this.board,
        before,
        { ...before, events },
        () => undefined,
        signal,
      );
      await unlessAborted(signal, playback.run());
    }
    this.draw(lap, events);
  }

  /** Every round ends in the hole where the move began. */
  private describe(lap: number): string {
    const text = coachText();
    const { from, end } = landmarks(this.laps[lap - 1] ?? []);
    const origin = landmarks(this.events).from;
    if (!from || !end || !origin) return text.asSet;
    const rounds = this.roundsAfter(lap);
    return sentences(
      text.lap(lap, from, end.hole, lap === this.laps.length),
      rounds > this.roundsAfter(lap - 1) && text.roundEnds(rounds, origin.hole),
    );
  }

  private roundsAfter(laps: number): number {
    return roundsOf(this.before, this.laps.slice(0, laps).flat());
  }

  private layoutAfter(laps: number): Layout {
    const layout = structuredClone(this.before.layout);
    for (const event of this.laps.slice(0, laps).flat()) applyEvent(layout, event);
    return layout;
  }

  private draw(laps: number, marked: GameEvent[]): void {
    this.board.draw(this.before, this.layoutAfter(laps));
    this.board.unmark('will-take', 'landed');
    this.board.markMove(marked);
  }
}
