// Plays a move's events out on the board, one after another.
import {
  charactersOf,
  type GameEvent,
  type GameState,
  type Layout,
  type Place,
} from '../core/types';
import { prefersStillness, settings } from '../storage/settings';
import { boardText } from '../strings';
import { fill, h, range, styled } from '../ui/dom';
import { pause } from '../ui/tasks';
import type { Board, Mark } from './board';
import { applyEvent, destination } from './layout';
import {
  actorOf,
  describeOpening,
  describeSowing,
  describeThrow,
  eventsOf,
  landmarks,
  sentences,
} from './narration';
import { card, pebble, pebbles } from './pieces';
import { click } from './sound';

/** A beat is the time that one counter takes. */
const BEAT_MS = { slow: 420, normal: 200, fast: 85, instant: 0 };
/** Sowing quickens after this many counters. At the slow speed, six rounds can be counted along. */
const UNHURRIED_DROPS = { slow: 100, normal: 40, fast: 40, instant: 40 };
const ENDLESS_DROPS_SHOWN = 24;
const SHORTEST_WAIT_MS = 12;
const MOST_FLYING = 8;

type Moving = Extract<GameEvent, { count: number }>;

export class Playback {
  private readonly hand = h('div', { class: 'flying hand', 'aria-hidden': 'true' });
  private readonly layout: Layout;
  private readonly dropsShown: number;
  private held = { count: 0, cards: '' };
  private laps = 0;
  private drops = 0;
  private owedMs = 0;

  /** Aborting `signal` ends it early. The caller then draws `after`, as it does in any case. */
  constructor(
    private readonly board: Board,
    before: GameState,
    private readonly after: GameState,
    private readonly say: (text: string) => void,
    private readonly signal: AbortSignal,
  ) {
    this.layout = structuredClone(before.layout);
    const endless = eventsOf(after.events, 'endless').length > 0;
    const drops = eventsOf(after.events, 'drop').length;
    this.dropsShown = endless ? Math.min(drops, ENDLESS_DROPS_SHOWN) : drops;
  }

  async run(): Promise<void> {
    this.say(describeOpening(this.after));
    for (const event of this.after.events) {
      if (this.signal.aborted) break;
      const sowing = event.type === 'drop' || event.type === 'relay';
      if (sowing && this.drops >= this.dropsShown) continue;
      if (sowing && this.isUnseen()) this.passOver(event);
      else await this.step(event);
    }
    this.hand.remove();
  }

  /** Whether the next step would be over before the screen could show it. */
  private isUnseen(): boolean {
    return this.drops < this.dropsShown - 1 && this.owedMs + this.beatMs() < SHORTEST_WAIT_MS;
  }

  /** Keeps count, and leaves the drawing to the next step that is seen. */
  private passOver(event: Moving): void {
    this.owedMs += this.beatMs();
    applyEvent(this.layout, event);
    if (event.type === 'drop') {
      this.drops++;
      this.held = { count: this.held.count - 1, cards: this.held.cards.slice(1) };
    } else {
      this.laps++;
      this.held = { count: event.count, cards: event.cards ?? '' };
    }
  }

  private step(event: GameEvent): Promise<void> {
    switch (event.type) {
      case 'lift':
      case 'relay':
        return this.lift(event);
      case 'drop':
        return this.drop(event);
      case 'capture':
      case 'sweep':
      case 'death':
      case 'transfer':
        return this.carryOff(event);
      case 'die':
        return this.roll(event.face);
      case 'vaporise':
        this.apply(event);
        return this.wait(3);
      case 'endless':
      case 'move-again':
      case 'pass':
        this.saySowing();
        return this.wait(event.type === 'move-again' ? 2 : 5);
      default:
        return Promise.resolve();
    }
  }

  private async lift(event: Moving): Promise<void> {
    if (++this.laps > 1)
      this.say(sentences(describeOpening(this.after), boardText().lap(this.laps)));
    this.mark('from', [event]);
    await this.wait(1);
    this.apply(event);
    this.hold(event.count, event.cards ?? '');
    if (!this.signal.aborted) this.board.surface.append(this.moveTo(this.hand, event, 0));
    click('lift');
    await this.wait(0.7);
  }

  private async drop(event: Moving): Promise<void> {
    this.moveTo(this.hand, event, this.beatMs());
    await this.wait(1);
    this.drops++;
    this.mark('landed', [event]);
    this.apply(event);
    this.hold(this.held.count - 1, this.held.cards.slice(1));
    click('drop');
  }

  private async carryOff(event: Moving): Promise<void> {
    if (event.type === 'capture') {
      this.saySowing();
      this.mark('to', [landmarks(this.after.events).end]);
      this.mark('will-take', [event]);
      await this.wait(1.5);
    }
    if (this.signal.aborted) return;
    const cards = charactersOf(event.cards).slice(-MOST_FLYING);
    const load =
      cards.length > 0 ? cards.map((character) => card(character)) : [pebbles(event.count)];
    const flying = this.moveTo(h('div', { class: 'flying load' }, ...load), event, 0);
    this.board.surface.append(flying);
    this.apply(event);
    click('capture');

    const target = destination(event);
    const beats = event.type === 'sweep' ? 1.5 : 2.5;
    flying.getBoundingClientRect(); // lays it out, so that the transition has a start
    this.moveTo(flying, target ?? event, beats * this.beatMs()).classList.toggle(
      'leaving',
      !target,
    );
    await this.wait(beats);
    flying.remove();
    this.mark('will-take', []);
  }

  private async roll(face: number): Promise<void> {
    const { events } = this.after;
    const actor = actorOf(events);
    this.mark('acting', [landmarks(events).end]);
    if (actor) this.say(boardText().throwsFor(boardText().characters[actor]));
    this.board.middle.classList.add('rolling');
    for (const tumble of prefersStillness() ? [] : range(6, 1)) {
      if (this.signal.aborted) break;
      this.board.showDie(((face + 5 * tumble) % 6) + 1);
      click('die');
      await this.wait(0.5);
    }
    this.board.middle.classList.remove('rolling');
    if (this.signal.aborted) return;
    this.board.showDie(face);
    this.say(describeThrow(this.after));
    await this.wait(eventsOf(events, 'action').length > 0 ? 8 : 3);
  }

  private saySowing(): void {
    this.say(sentences(describeOpening(this.after), describeSowing(this.after)));
  }

  /** Once aborted, the board belongs to whoever draws next. */
  private mark(mark: Mark, places: (Place | undefined)[]): void {
    if (!this.signal.aborted) this.board.mark(mark, places);
  }

  private apply(event: GameEvent): void {
    if (this.signal.aborted) return;
    applyEvent(this.layout, event);
    this.board.draw(this.after, this.layout);
  }

  private hold(count: number, cards: string): void {
    this.held = { count, cards };
    const [next] = charactersOf(cards);
    fill(this.hand, next ? card(next) : pebble(), String(count));
    this.hand.hidden = count === 0;
  }

  private moveTo(element: HTMLElement, place: Place, milliseconds: number): HTMLElement {
    const surface = this.board.surface.getBoundingClientRect();
    const bowl = this.board.bowl(place).getBoundingClientRect();
    return styled(element, {
      left: `${bowl.x + bowl.width / 2 - surface.x}px`,
      top: `${bowl.y + bowl.height / 2 - surface.y}px`,
      time: `${milliseconds}ms`,
    });
  }

  private beatMs(): number {
    const sowing = this.drops < this.dropsShown;
    const haste = sowing ? Math.max(1, this.drops / UNHURRIED_DROPS[settings.speed]) : 1;
    return BEAT_MS[settings.speed] / haste ** 3;
  }

  /** Waits too short for a timer are saved up. Nobody is watching a hidden page. */
  private async wait(beats: number): Promise<void> {
    if (!document.hidden) this.owedMs += beats * this.beatMs();
    if (this.owedMs < SHORTEST_WAIT_MS) return;
    const milliseconds = this.owedMs;
    this.owedMs = 0;
    await pause(milliseconds, this.signal);
  }
}
