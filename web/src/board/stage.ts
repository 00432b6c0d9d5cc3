// A board with its caption: it shows a game, plays moves out, previews them, and takes the
// player's choice. Whose move it is, and what follows, is for the view that owns it to say.
import { type GameState, type Move, PASS, type Place, type Side } from '../core/types';
import { settings } from '../storage/settings';
import { boardText } from '../strings';
import { button, iconButton } from '../ui/controls';
import { confirmAction } from '../ui/dialog';
import { fill, h, withNotation } from '../ui/dom';
import { onKey } from '../ui/keys';
import { announce, attempt, toast } from '../ui/notices';
import { Tasks, unlessAborted } from '../ui/tasks';
import { Board } from './board';
import { holeAt } from './layout';
import { describeMove, eventsOf, holeLabel, sentences } from './narration';
import { Playback } from './playback';
import { previewOf, stackInFull } from './preview';
import { openStory } from './story';

export class Stage {
  readonly board: Board;
  readonly caption: HTMLElement;
  /** What is on show. While a move is played out, that is still the state before it. */
  state: GameState | undefined;
  /** The answer to a tap while no move can be made. */
  whyNot = boardText().notNow;
  private readonly earlier = h('p', { class: 'earlier' });
  private readonly words = h('p', { class: 'words' });
  private readonly preview = h('div', { class: 'preview' });
  private readonly skipButton = button(
    { label: boardText().skip, icon: 'skip', run: () => this.skip() },
    'quiet',
    { hidden: true },
  );
  private readonly passButton = button(
    { label: boardText().pass, run: () => this.choose(PASS) },
    'primary',
    { hidden: true },
  );
  private readonly storyButton = iconButton({
    label: boardText().story,
    icon: 'story',
    run: () => this.state && attempt(openStory(this.state)),
  });
  private readonly previews: Tasks;
  private playback: AbortController | undefined;
  private playable = false;

  constructor(
    lifetime: AbortSignal,
    private readonly onMove: (move: Move) => void,
    near: Side = 'south',
  ) {
    this.previews = new Tasks(lifetime);
    this.board = new Board(
      { pick: (place) => this.pick(place), point: (place) => this.point(place) },
      near,
    );
    const lines = h('div', { class: 'lines' }, this.earlier, this.words);
    this.caption = h(
      'div',
      { class: 'caption' },
      lines,
      this.storyButton,
      this.skipButton,
      this.passButton,
      this.preview,
    );
    onKey(lifetime, (key) => this.press(key));
    lifetime.addEventListener('abort', () => this.skip());
  }

  /** Shows `state` at once, with its last move marked and described. */
  show(state: GameState, playable: boolean): void {
    this.skip();
    if (state.played.length !== this.state?.played.length) fill(this.earlier);
    this.state = state;
    this.storyButton.hidden = state.played.length === 0;
    this.reset(state);
    this.board.markMove(state.events);
    this.board.showDie(eventsOf(state.events, 'die')[0]?.face);
    this.setPlayable(playable);
    this.say(describeMove(state) || (playable && !state.result ? boardText().pick : ''));
  }

  /** Plays out the last move of `after`, and leaves it on show. Throws if `signal` is aborted. */
  async play(before: GameState, after: GameState, signal: AbortSignal): Promise<void> {
    this.show(before, false);
    announce(describeMove(after));
    // The other side's last move stays to be read, through a reply of however many moves.
    const turned = before.played.at(-1)?.side !== after.played.at(-1)?.side;
    const earlier = turned ? withNotation(describeMove(before)) : [...this.earlier.childNodes];
    fill(this.earlier, ...earlier);
    if (settings.speed !== 'instant') {
      const playback = new AbortController();
      signal.addEventListener('abort', () => playback.abort(), { signal: playback.signal });
      this.playback = playback;
      this.reset(before);
      this.skipButton.hidden = false;
      await new Playback(
        this.board,
        before,
        after,
        (text) => this.say(text),
        playback.signal,
      ).run();
      signal.throwIfAborted();
    }
    this.show(after, false);
    fill(this.earlier, ...earlier);
  }

  setPlayable(playable: boolean): void {
    const { state } = this;
    this.playable = playable;
    const moves =
      playable && state ? state.moves.map(({ text }) => ({ side: state.turn, hole: text })) : [];
    this.board.setPlayable(moves);
    this.passButton.hidden = !moves.some(({ hole }) => hole === PASS);
  }

  say(text: string): void {
    fill(this.words, ...withNotation(text));
  }

  skip(): void {
    this.playback?.abort();
    this.playback = undefined;
    this.skipButton.hidden = true;
  }

  private reset(state: GameState): void {
    this.board.draw(state, state.layout);
    this.board.showDie(undefined);
    this.board.unmark('from', 'to', 'taken', 'hint', 'acting', 'landed');
    this.clearPreview();
  }

  private legalMove(text: string): Move | undefined {
    if (!this.playable) return undefined;
    return this.state?.moves.find((move) => move.text.toLowerCase() === text.toLowerCase());
  }

  private pick(place: Place): void {
    const { state } = this;
    if (this.playback) this.skip();
    else if (place.side === state?.turn && this.legalMove(place.hole)) this.choose(place.hole);
    else if (state) toast(this.refusal(state, place));
  }

  private refusal({ kind, layout, turn, result }: GameState, place: Place): string {
    const text = boardText();
    const hole = holeAt(layout, place);
    if (result) return text.over;
    if (!this.playable || !hole) return this.whyNot;
    if (place.side !== turn) return text.otherSide(turn);
    return sentences(
      `${holeLabel(kind, place, { ...hole, cards: hole.cards && '' })}.`,
      text.unplayable,
    );
  }

  private press(key: string): boolean {
    if (key === 'Escape') {
      this.skip();
      this.point(null);
    } else if (this.legalMove(key)) {
      this.choose(key);
      return true;
    }
    return false;
  }

  private choose(text: string): void {
    const move = this.legalMove(text);
    if (move?.endless) attempt(this.confirmEndless(move));
    else if (move) this.onMove(move);
  }

  private async confirmEndless(move: Move): Promise<void> {
    const { endlessTitle, endlessWarning, playAnyway } = boardText();
    const agreed = await confirmAction(endlessTitle, endlessWarning, playAnyway);
    if (agreed && this.legalMove(move.text) === move) this.onMove(move);
  }

  private point(place: Place | null): void {
    const { state } = this;
    if (this.playback || !state) return;
    this.clearPreview();
    if (!place) return;
    const move = place.side === state.turn && settings.previews && this.legalMove(place.hole);
    fill(this.preview, stackInFull(state, place));
    if (!move) return;
    this.previews.run(async (signal) => {
      const { end, captures, content } = await unlessAborted(signal, previewOf(state, move));
      this.board.mark('will-end', [end]);
      this.board.mark('will-take', captures);
      fill(this.preview, ...content, stackInFull(state, place));
      if (this.board.element.querySelector(':focus-visible')) announce(this.preview.innerText);
    });
  }

  private clearPreview(): void {
    this.previews.cancel();
    this.board.unmark('will-end', 'will-take');
    fill(this.preview);
  }
}
