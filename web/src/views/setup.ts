// `#/setup?game=SPEC&position=P`: a position made by tapping holes, or pasted.
import { clear, edit, positionText, type Tool } from '../analysis/editing';
import { Board } from '../board/board';
import { card } from '../board/pieces';
import { analysisAddress, lineFromQuery, setupAddress } from '../core/links';
import { stateOf } from '../core/rules';
import {
  type Character,
  CHARACTERS,
  freshLine,
  type GameState,
  type Kind,
  type Layout,
  lineOf,
  type Place,
  type Side,
  SIDES,
} from '../core/types';
import { gameChoice, openNewGame } from '../play/options';
import { analysisText, appText, boardText, playText } from '../strings';
import { button, buttonRow, choice, field, notationInput, setEnabled } from '../ui/controls';
import { fill, h } from '../ui/dom';
import { explain } from '../ui/notices';
import { navigate, replaceAddress, type View } from '../ui/router';
import { Tasks, unlessAborted } from '../ui/tasks';

export const setupView: View = async ({ query }, lifetime) => {
  const state = await stateOf(lineFromQuery(query));
  lifetime.throwIfAborted();
  return { title: analysisText().setUpTitle, element: new SetupScreen(state, lifetime).element };
};

class SetupScreen {
  readonly element: HTMLElement;
  private readonly board = new Board({ pick: (place) => this.pick(place), editing: true });
  private readonly spec = notationInput('', { oninput: () => this.check(true) });
  private readonly position = notationInput('', { oninput: () => this.check(true) });
  private readonly games = h('div');
  private readonly controls = h('div', { class: 'form' });
  private readonly problem = h('div', { class: 'note warning', role: 'status' });
  private readonly exits: HTMLElement[];
  private readonly tasks: Tasks;
  private layout: Layout;
  private turn: Side;
  private tool: Tool = 'add';
  private character: Character = 'S';

  /** `state` is the last position that the library accepted; `layout` may have moved on from it. */
  constructor(
    private state: GameState,
    lifetime: AbortSignal,
  ) {
    const text = analysisText();
    this.tasks = new Tasks(lifetime);
    this.layout = state.layout;
    this.turn = state.turn;
    const play = () => openNewGame(this.state.kind, this.state);
    this.exits = [
      button(
        { label: playText().analyse, run: () => navigate(analysisAddress(lineOf(this.state))) },
        'primary',
      ),
      button({ label: text.playFromHere, run: play }),
    ];
    const form = h(
      'div',
      { class: 'form' },
      this.controls,
      buttonRow(
        button({ label: text.reset, run: () => this.restart(this.spec.value) }),
        button({ label: text.clearBoard, run: () => this.clearBoard() }),
      ),
      this.games,
      field(text.spec, this.spec),
      field(text.position, this.position),
      this.problem,
      buttonRow(...this.exits),
    );
    this.element = h(
      'div',
      { class: 'table setup' },
      h('h1', { class: 'unseen' }, text.setUpTitle),
      this.board.element,
      h('div', { class: 'panel' }, form),
    );
    this.spec.value = state.game;
    this.position.value = state.position;
    this.adopt(state);
  }

  private adopt(state: GameState): void {
    if (state.kind !== this.board.kind || !this.games.firstChild) {
      this.tool = 'add';
      if (!this.games.contains(document.activeElement)) {
        fill(
          this.games,
          gameChoice(state.kind, (kind) => this.restart(kind)),
        );
      }
    }
    this.layout = structuredClone(state.layout);
    this.turn = state.turn;
    this.board.draw(state.kind, this.layout);
    this.drawControls(state.kind);
  }

  private drawControls(kind: Kind): void {
    const text = analysisText();
    const tools: Tool[] = [
      'add',
      'remove',
      'clear',
      ...(kind === 'kalawacki' ? ['crater' as const] : []),
    ];
    const cards = CHARACTERS.map((character) => {
      const label = h(
        'span',
        { role: 'img', 'aria-label': boardText().characters[character] },
        card(character),
      );
      return [character, label] as const;
    });
    const sides = SIDES.map((side) => [side, appText().sides[side]] as const);
    fill(
      this.controls,
      choice(
        text.tool,
        tools.map((tool) => [tool, text.tools[tool]] as const),
        this.tool,
        (tool) => (this.tool = tool),
      ),
      kind === 'kalawacki' &&
        choice(text.card, cards, this.character, (character) => (this.character = character)),
      choice(text.toMove, sides, this.turn, (side) => {
        this.turn = side;
        this.edited();
      }),
    );
  }

  private pick(place: Place): void {
    edit(
      this.layout,
      place,
      this.tool,
      this.board.kind === 'kalawacki' ? this.character : undefined,
    );
    this.edited();
  }

  private clearBoard(): void {
    clear(this.layout);
    this.edited();
  }

  private edited(): void {
    this.board.draw(this.board.kind, this.layout);
    this.position.value = positionText(this.board.kind, this.layout, this.turn);
    this.check(false);
  }

  private restart(spec: string): void {
    this.spec.value = spec;
    this.position.value = '';
    this.check(true);
  }

  /** Asks the library about the two boxes. If they were `typed` in, the board follows them. */
  private check(typed: boolean): void {
    const line = freshLine(this.spec.value, this.position.value.trim() || null);
    for (const exit of this.exits) setEnabled(exit, false);
    this.tasks.run(async (signal) => {
      try {
        this.state = await unlessAborted(signal, stateOf(line));
      } catch (error) {
        if (!signal.aborted) fill(this.problem, ...explain(error));
        return;
      }
      fill(this.problem);
      for (const exit of this.exits) setEnabled(exit, true);
      replaceAddress(setupAddress(lineOf(this.state)));
      this.position.placeholder = this.state.position;
      if (typed) this.adopt(this.state);
    });
  }
}
