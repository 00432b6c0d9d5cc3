// `#/setup?game=SPEC&position=P&from=QUERY`: a position made by tapping holes, or pasted. `from` is
// the analysis that Cancel goes back to.
import { clear, edit, positionText, type Tool } from '../analysis/editing';
import { Board } from '../board/board';
import { sentences } from '../board/narration';
import { card } from '../board/pieces';
import { analysisAddress, lineFromQuery, setupAddress } from '../core/links';
import { stateOf } from '../core/rules';
import {
  type Character,
  CHARACTERS,
  freshLine,
  type GameState,
  type Layout,
  lineOf,
  type Place,
  type Rules,
  type Side,
  SIDES,
} from '../core/types';
import { gameChoice, openNewGame } from '../play/options';
import { reasonOf, verdict } from '../play/outcome';
import { analysisText, appText, boardText, playText } from '../strings';
import { button, buttonRow, choice, field, notationBox, setEnabled } from '../ui/controls';
import { type Child, fill, h, refill } from '../ui/dom';
import { shortcuts } from '../ui/keys';
import { explain } from '../ui/notices';
import { navigate, replaceAddress, type View } from '../ui/router';
import { Tasks, unlessAborted } from '../ui/tasks';

/** What Undo brings back. The boxes may hold what the library refuses, and the board cannot show. */
interface Draft extends Rules {
  spec: string;
  position: string;
  layout: Layout;
  turn: Side;
}

function draftOf({ game, position, kind, layout, turn }: GameState): Draft {
  return { spec: game, game, position, kind, layout, turn };
}

/** A link whose position is refused opens all the same, so that it can be put right. */
export const setupView: View = async ({ query }, lifetime) => {
  const line = lineFromQuery(query);
  const given = await stateOf(line).catch(() => undefined);
  const state = given ?? (await stateOf({ ...line, start: null }));
  lifetime.throwIfAborted();
  const draft = { ...draftOf(state), position: given?.position ?? line.start ?? '' };
  const from = query.get('from');
  const back = from ? `#/analysis?${from}` : analysisAddress(lineOf(state));
  const { element } = new SetupScreen(draft, back, lifetime);
  return { title: analysisText().setUpTitle, element };
};

class SetupScreen {
  readonly element: HTMLElement;
  private readonly board = new Board({ pick: (place) => this.pick(place), editing: true });
  private readonly spec = notationBox((spec) => this.typed('spec', spec));
  private readonly position = notationBox((position) => this.typed('position', position));
  private readonly controls = h('div', { class: 'form' });
  private readonly games = h('div');
  private readonly status = h('div', { class: 'note', role: 'status' });
  private readonly tools;
  private readonly tasks: Tasks;
  private readonly past: Draft[] = [];
  private future: Draft[] = [];
  /** The box of the last change. A run of typing in one is undone as a whole. */
  private typingIn: string | undefined;
  /** The draft as the library reads it, unless it refuses. */
  private state: GameState | undefined;
  private checked = Promise.resolve();
  private drawnFor = '';
  private tool: Tool = 'add';
  private character: Character = 'S';

  constructor(
    private draft: Draft,
    private readonly back: string,
    lifetime: AbortSignal,
  ) {
    const text = analysisText();
    const keys = {
      u: () => this.step(this.past, this.future),
      r: () => this.step(this.future, this.past),
    };
    const analyse = () => this.leave((state) => navigate(analysisAddress(lineOf(state))));
    const play = () => this.leave((state) => openNewGame(state, state));
    shortcuts(lifetime, keys);
    this.tasks = new Tasks(lifetime);
    this.tools = {
      cancel: button({ label: appText().cancel, icon: 'close', run: () => navigate(back) }, 'tool'),
      undo: button({ label: playText().undo, icon: 'undo', run: keys.u }, 'tool'),
      redo: button({ label: playText().redo, icon: 'redo', run: keys.r }, 'tool'),
      play: button({ label: text.playFromHere, icon: 'play', run: play }, 'tool'),
      analyse: button({ label: playText().analyse, run: analyse }, 'primary'),
    };
    const form = h(
      'div',
      { class: 'form' },
      this.controls,
      buttonRow(
        button({ label: text.reset, run: () => this.restart(this.draft.spec) }),
        button({ label: text.clearBoard, run: () => this.edit(clear) }),
      ),
      this.games,
      field(text.spec, this.spec.element),
      field(text.position, this.position.element),
    );
    this.element = h(
      'div',
      { class: 'table setup' },
      h('h1', { class: 'unseen' }, text.setUpTitle),
      this.board.element,
      h('div', { class: 'panel' }, form),
      h('div', { class: 'tools' }, this.status, ...Object.values(this.tools)),
    );
    this.show(draft);
  }

  private pick(place: Place): void {
    const character = this.draft.kind === 'kalawacki' ? this.character : undefined;
    this.edit((layout) => edit(layout, place, this.tool, character));
  }

  private edit(alter?: (layout: Layout) => void, turn = this.draft.turn): void {
    const layout = structuredClone(this.draft.layout);
    alter?.(layout);
    const position = positionText(this.draft.kind, layout, turn);
    if (position === this.draft.position) this.say('', h('p', {}, analysisText().noChange));
    else this.change({ layout, turn, position });
  }

  private typed(box: 'spec' | 'position', text: string): void {
    this.change({ [box]: text }, box);
  }

  private restart(spec: string): void {
    this.change({ spec, position: '' });
  }

  private change(changes: Partial<Draft>, box?: string): void {
    if (!box || box !== this.typingIn) this.past.push(this.draft);
    this.typingIn = box;
    this.future = [];
    this.show({ ...this.draft, ...changes }, !changes.layout);
  }

  private step(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.typingIn = undefined;
    this.show(draft);
  }

  /** If the boxes `lead`, the board follows them once the library has read them. */
  private show(draft: Draft, lead = false): void {
    this.draft = draft;
    this.draw();
    this.tasks.run((signal) => (this.checked = this.check(lead, signal)));
  }

  private async check(lead: boolean, signal: AbortSignal): Promise<void> {
    const { spec, position } = this.draft;
    const line = freshLine(spec, position.trim() || null);
    try {
      this.state = await unlessAborted(signal, stateOf(line));
    } catch (error) {
      if (signal.aborted) return;
      this.state = undefined;
      this.say('warning', ...explain(error));
    }
    const { state } = this;
    setEnabled(this.tools.analyse, Boolean(state));
    setEnabled(this.tools.play, state?.result === null);
    if (!state) return;
    const over = state.result && `${verdict(state.result)}. ${reasonOf(state)}`;
    this.say('', over && h('p', {}, sentences(analysisText().alreadyOver, over)));
    replaceAddress(setupAddress(line, this.back));
    this.position.element.placeholder = state.position;
    if (lead) this.draft = { ...draftOf(state), spec, position };
    this.draw();
  }

  private say(look: string, ...content: Child[]): void {
    this.status.className = `note ${look}`;
    fill(this.status, ...content);
  }

  /** The last change may still be with the library. */
  private leave(go: (state: GameState) => void): void {
    void this.checked.then(() => this.state && go(this.state));
  }

  private draw(): void {
    const { spec, position, kind, layout, turn } = this.draft;
    this.board.draw(this.draft, layout);
    this.spec.set(spec);
    this.position.set(position);
    setEnabled(this.tools.undo, this.past.length > 0);
    setEnabled(this.tools.redo, this.future.length > 0);
    if (this.drawnFor === kind + turn) return;
    this.drawnFor = kind + turn;
    if (kind !== 'kalawacki' && this.tool === 'crater') this.tool = 'add';
    refill(this.controls, ...this.editingChoices());
    refill(
      this.games,
      gameChoice(kind, (chosen) => this.restart(chosen)),
    );
  }

  private editingChoices(): Child[] {
    const text = analysisText();
    const hasCards = this.draft.kind === 'kalawacki';
    const names: Tool[] = ['add', 'remove', 'clear', ...(hasCards ? ['crater' as const] : [])];
    const tools = names.map((tool) => [tool, text.tools[tool]] as const);
    const cards = CHARACTERS.map((character) => {
      const properties = { role: 'img', 'aria-label': boardText().characters[character] };
      return [character, h('span', properties, card(character))] as const;
    });
    const sides = SIDES.map((side) => [side, appText().sides[side]] as const);
    return [
      choice(text.tool, tools, this.tool, (tool) => (this.tool = tool)),
      hasCards && choice(text.card, cards, this.character, (chosen) => (this.character = chosen)),
      choice(text.toMove, sides, this.draft.turn, (side) => this.edit(undefined, side)),
    ];
  }
}
