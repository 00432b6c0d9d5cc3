// Building elements. Text only ever enters the page as text nodes and attribute values.

export type Child = Node | string | false | null | undefined;

type Listeners = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
};
type Attribute = string | number | boolean | undefined;
export type Properties = Listeners & Record<string, Attribute | ((event: never) => void)>;

/** `h('a', { href, onclick }, 'text')`. An attribute that is false or undefined is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as () => void);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

export function setAttribute(element: Element, name: string, value: Attribute): void {
  if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Fills anew, and hands the focus on to the new element that has the same `data-key`. */
export function refill(element: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = element.contains(focused) ? focused?.getAttribute('data-key') : null;
  fill(element, ...children);
  if (!key) return;
  const heir = element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`);
  heir?.focus({ preventScroll: true });
}

/** Sets CSS variables. The content security policy forbids a `style` attribute, but not this. */
export function styled<E extends HTMLElement>(
  element: E,
  variables: Record<string, string | number>,
): E {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/** Specs, positions and moves read from left to right in every language. */
export function notation(text: string): HTMLElement {
  return h('bdi', { class: 'notation', dir: 'ltr' }, text);
}

export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** A sentence, with whatever strings/grammar.ts has isolated in it set as notation. */
export function withNotation(text: string): Child[] {
  return text.split(/[\u2068\u2069]/).map((part, index) => (index % 2 ? notation(part) : part));
}

export function svg(tag: 'svg' | 'path', attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
