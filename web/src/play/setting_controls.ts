// A control for each of a game's settings, made from the library's catalogue.
import { card, die } from '../board/pieces';
import { FACES, isThrow, type Setting, settingsOf, type Throw } from '../core/specs';
import { type Character, CHARACTERS, type Kind } from '../core/types';
import { boardText, houseText } from '../strings';
import type { Label } from '../strings/house.en';
import { choice, field, notationInput, toggle } from '../ui/controls';
import { fill, h, range } from '../ui/dom';

/** The settings as they stand in the form, which the library may yet refuse. */
export interface Values {
  get(setting: Setting): string;
  set(setting: Setting, value: string): void;
}

function controlFor(setting: Exclude<Setting, Throw>, values: Values): HTMLElement {
  const { labels } = houseText();
  const value = values.get(setting);
  if ('letters' in setting) {
    const input = notationInput(value, { oninput: () => values.set(setting, input.value) });
    return field(labels[setting.name], input);
  }
  if ('choices' in setting) {
    // Each has one choice besides its default, and a third would not compile.
    const [usual, other]: readonly [string, string] = setting.choices;
    const label = labels[`${setting.name}=${other}` as Label];
    return toggle(label, value === other, (on) => values.set(setting, on ? other : usual));
  }
  const numbers = range(setting.most - setting.least + 1, setting.least).map(String);
  const options = numbers.map((number) => [number, number] as const);
  return choice(labels[setting.name], options, value, (number) => values.set(setting, number));
}

function effectList(setting: Throw, label: string, values: Values): HTMLElement {
  const options = setting.choices.map((effect) =>
    h(
      'option',
      { value: effect, selected: effect === values.get(setting) },
      houseText().effects[effect],
    ),
  );
  const list = h('select', { 'aria-label': label }, ...options);
  const mark = () => list.classList.toggle('changed', list.value !== setting.default);
  list.addEventListener('change', () => {
    values.set(setting, list.value);
    mark();
  });
  mark();
  return list;
}

/** One character at a time, with a list of effects for each face. */
function throwControls(throws: Throw[], values: Values): HTMLElement {
  const { characters, actionTable } = boardText();
  const faces = h('div', { class: 'throws' });
  const show = (actor: Character) => {
    const rows = FACES.flatMap((face) => {
      const setting = throws.find(({ name }) => name === `${actor}${face}`);
      const label = houseText().throwOf(characters[actor], face);
      return setting ? [die(face), effectList(setting, label, values)] : [];
    });
    fill(faces, ...rows);
  };
  const cards = CHARACTERS.map((actor) => {
    return [
      actor,
      h('span', { role: 'img', 'aria-label': characters[actor] }, card(actor)),
    ] as const;
  });
  show(CHARACTERS[0]);
  return h('div', {}, choice(actionTable, cards, CHARACTERS[0], show), faces);
}

export function settingControls(kind: Kind, values: Values): HTMLElement[] {
  const settings = settingsOf(kind);
  const throws = settings.filter(isThrow);
  const plain = settings.flatMap((setting) =>
    isThrow(setting) ? [] : controlFor(setting, values),
  );
  return throws.length > 0 ? [...plain, throwControls(throws, values)] : plain;
}
