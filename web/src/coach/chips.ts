import { h } from '../ui/dom';

/** Small buttons in a row, of which the one last pressed stays lit. */
export function chips(label: string, items: { text: string; run: () => void }[]): HTMLElement {
  const buttons = items.map(({ text, run }, index) => {
    const onclick = () => {
      lightChip(row, index);
      run();
    };
    return h('button', { type: 'button', class: 'move notation', onclick }, text);
  });
  const properties = { class: 'chips', dir: 'ltr', role: 'group', 'aria-label': label };
  const row: HTMLElement = h('div', properties, ...buttons);
  return row;
}

export function lightChip(row: HTMLElement, index: number): void {
  row.querySelector('[aria-current]')?.removeAttribute('aria-current');
  row.querySelectorAll('button')[index]?.setAttribute('aria-current', 'step');
}
