import { type Child, h, type Properties, setAttribute } from './dom';
import { icon, type IconName } from './icons';

export interface Action {
  label: string;
  icon?: IconName;
  run: () => void;
}

/** `look` is a class of styles/controls.css: 'primary', 'quiet', 'tool' and so on. */
export function button(action: Action, look = '', properties: Properties = {}): HTMLButtonElement {
  const element = h(
    'button',
    { type: 'button', class: `button ${look}`, ...properties },
    action.icon && icon(action.icon),
    h('span', {}, action.label),
  );
  element.addEventListener('click', () => {
    if (isEnabled(element)) action.run();
  });
  return element;
}

/** Only the icon shows; the label is its name and its tooltip. */
export function iconButton(action: Action & { icon: IconName }): HTMLButtonElement {
  return button(action, 'quiet icon-only', { title: action.label });
}

export function buttonRow(...buttons: Child[]): HTMLElement {
  return h('div', { class: 'buttons' }, ...buttons);
}

/** Not `disabled`, which would throw away the focus of someone playing by keyboard. */
export function setEnabled(element: HTMLElement, enabled: boolean): void {
  setAttribute(element, 'aria-disabled', !enabled && 'true');
}

function isEnabled(element: HTMLElement): boolean {
  return !element.hasAttribute('aria-disabled');
}

let groups = 0;

/** A row of radio buttons. */
export function choice<Value>(
  legend: string,
  options: readonly (readonly [Value, Child])[],
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const name = `choice-${++groups}`;
  const labels = options.map(([value, label]) => {
    const onchange = () => onChange(value);
    const input = h('input', { type: 'radio', name, checked: value === chosen, onchange });
    input.dataset.key = `${legend} ${String(value)}`;
    return h('label', {}, input, h('span', {}, label));
  });
  return h('fieldset', { class: 'choice' }, h('legend', {}, legend), h('div', {}, ...labels));
}

export function toggle(label: string, on: boolean, onChange: (on: boolean) => void): HTMLElement {
  const input = h('input', { type: 'checkbox', role: 'switch', checked: on });
  input.addEventListener('change', () => onChange(input.checked));
  return h('label', { class: 'toggle' }, h('span', {}, label), input);
}

export function field(label: string, input: HTMLElement): HTMLElement {
  return h('label', { class: 'field' }, h('span', {}, label), input);
}

/** For a box that holds notation, which a phone must not correct. */
export const VERBATIM = {
  dir: 'ltr',
  spellcheck: 'false',
  autocapitalize: 'off',
  autocomplete: 'off',
};

/** One line of notation, wrapped so that all of it shows. */
export function notationBox(onInput: (text: string) => void) {
  const element = h('textarea', { class: 'notation wrapped', rows: 1, ...VERBATIM });
  const fit = () => {
    element.style.height = '0';
    element.style.height = `${element.scrollHeight + element.offsetHeight - element.clientHeight}px`;
  };
  const set = (text: string) => {
    if (element.value !== text) element.value = text;
    requestAnimationFrame(fit);
  };
  element.addEventListener('input', () => onInput(element.value));
  element.addEventListener('keydown', (event) => event.key === 'Enter' && event.preventDefault());
  return { element, set };
}

export function notationInput(value: string, properties: Properties = {}): HTMLInputElement {
  return h('input', { type: 'text', class: 'notation', value, ...VERBATIM, ...properties });
}
