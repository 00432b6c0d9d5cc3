// The part of a form that chooses the rules: named presets, and the single settings behind them.
// It only writes a spec. Whether that is a game, the library says.
import { rulesAddress } from '../core/links';
import { randomFairStart, shuffledSpec, stateOf } from '../core/rules';
import { changesOf, fairStartsOf, type Setting, settingsOf } from '../core/specs';
import { freshLine, type Kind, type Line, type Rules } from '../core/types';
import { appText, boardText, houseText } from '../strings';
import { choice, field, notationBox, toggle } from '../ui/controls';
import { type Child, fill, h, refill, withNotation } from '../ui/dom';
import { explain, PlainError } from '../ui/notices';
import { changesInWords, namedPresets } from './house_rules';
import { settingControls } from './setting_controls';

const LAYOUT = 'layout';

function specOf(kind: Kind, changes: Map<string, string>): string {
  const list = [...changes].map((change) => change.join('=')).join();
  return list ? `${kind}:${list}` : kind;
}

export class RulesForm {
  readonly element: HTMLElement;
  private readonly kind: Kind;
  private readonly presets = h('div', { class: 'presets' });
  private readonly summary = h('p', { class: 'muted small about-rules', role: 'status' });
  private readonly start = h('div', { class: 'form' });
  private readonly controls = h('div', { class: 'form' });
  private readonly box = notationBox((spec) => this.propose(spec, true));
  private readonly link = h('a', { class: 'link small' }, houseText().read);
  private readonly problem = h('div', { class: 'note warning', role: 'alert' });
  private changes = new Map<string, string>();
  private spec: string;
  /** Settles when the library has judged `spec`: to undefined if it refuses. */
  private accepted: Promise<Rules | undefined>;
  /** The control last used, under which a refusal is shown. */
  private used: Element | null = null;
  private shuffled = false;
  private fair = false;

  /** A form that only edits the rules has the single settings open, and asks nothing of the start. */
  constructor(
    rules: Rules,
    private readonly purpose: 'game' | 'rules' = 'game',
  ) {
    const text = houseText();
    this.kind = rules.kind;
    this.spec = rules.game;
    this.accepted = Promise.resolve(rules);
    const singles = h(
      'details',
      { open: purpose === 'rules', ontoggle: () => this.box.set(this.spec) },
      h('summary', {}, text.singleSettings),
      h(
        'div',
        { class: 'form' },
        this.controls,
        field(text.spec, this.box.element),
        purpose === 'game' && this.link,
      ),
    );
    const noteControl = ({ target }: Event) =>
      (this.used = (target as Element).closest('.field, .toggle, .choice'));
    singles.addEventListener('input', noteControl);
    const named = h('div', {}, this.presets, this.summary);
    this.element = h('div', { class: 'form rules-form' }, named, this.start, singles, this.problem);
    this.box.set(this.spec);
    this.draw(rules, true);
  }

  /** Undefined while the rules are refused, and the reason is then brought into sight. */
  async line(): Promise<Line | undefined> {
    const rules = await this.accepted;
    if (!rules) {
      this.problem.closest('details')?.toggleAttribute('open', true);
      this.problem.scrollIntoView({ block: 'nearest' });
      return undefined;
    }
    if (!this.shuffled)
      return freshLine(rules.game, this.fair ? randomFairStart(rules.game) : null);
    const layout = changesOf({ kind: this.kind, game: await shuffledSpec() });
    const others = [...changesOf(rules)].filter(([name]) => name !== LAYOUT);
    return freshLine(specOf(this.kind, new Map([...others, ...layout])));
  }

  private change(setting: Setting, value: string): void {
    if (value === setting.default) this.changes.delete(setting.name);
    else this.changes.set(setting.name, value);
    this.propose(specOf(this.kind, this.changes), false);
  }

  /** If the spec `leads`, the single settings follow it once the library has read it. */
  private propose(spec: string, leads: boolean): void {
    this.spec = spec;
    this.box.set(spec);
    this.accepted = this.judge(spec).then(
      (rules) => {
        if (spec === this.spec) this.draw(rules, leads);
        return rules;
      },
      (error: unknown) => {
        if (spec === this.spec) this.refuse(error);
        return undefined;
      },
    );
  }

  private async judge(spec: string): Promise<Rules> {
    const rules = await stateOf(freshLine(spec.trim() || this.kind));
    if (rules.kind === this.kind) return rules;
    throw new PlainError(houseText().otherGame(appText().games[rules.kind]));
  }

  private refuse(error: unknown): void {
    this.drawPresets('');
    fill(this.summary);
    fill(this.problem, ...explain(error));
    if (this.used?.nextSibling !== this.problem) this.used?.after(this.problem);
    this.problem.scrollIntoView({ block: 'nearest' });
    this.link.hidden = true;
  }

  private draw(rules: Rules, withControls: boolean): void {
    this.drawPresets(rules.game);
    fill(this.summary, ...withNotation(changesInWords(rules).join(boardText().semicolon)));
    fill(this.problem);
    this.link.hidden = false;
    this.link.href = rulesAddress(rules.game);
    if (this.purpose === 'game') fill(this.start, this.shuffleToggle(), this.fairToggle(rules));
    if (!withControls) return;
    this.changes = changesOf(rules);
    const values = {
      get: (setting: Setting) => this.changes.get(setting.name) ?? setting.default,
      set: (setting: Setting, value: string) => this.change(setting, value),
    };
    fill(this.controls, ...settingControls(this.kind, values));
  }

  private drawPresets(chosen: string): void {
    const { usual, presets } = houseText();
    const named = namedPresets(this.kind).map(({ name, game }) => [game, presets[name]] as const);
    const options = [[this.kind, usual] as const, ...named];
    const choose = (spec: string) => this.propose(spec, true);
    refill(this.presets, choice<string>(appText().nav.rules, options, chosen, choose));
  }

  private shuffleToggle(): Child {
    if (!settingsOf(this.kind).some(({ name }) => name === LAYOUT)) return null;
    return toggle(houseText().shuffle, this.shuffled, (on) => (this.shuffled = on));
  }

  private fairToggle({ game }: Rules): Child {
    const text = houseText();
    const note = (words: string) => h('p', { class: 'muted small' }, words);
    if (fairStartsOf(game).length === 0) return this.fair && note(text.noFairStart);
    const fair = toggle(text.fairStart, this.fair, (on) => (this.fair = on));
    return h('div', {}, fair, note(text.aboutFairStart));
  }
}
