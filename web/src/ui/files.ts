import { button } from './controls';
import { h, type Properties } from './dom';
import { attempt } from './notices';

/** Hands the player a file to keep. */
export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that asks for files, and the hidden input that must be in the page with it. */
export function filePicker(
  label: string,
  onFiles: (files: File[]) => Promise<void>,
  properties: Properties = {},
): HTMLElement[] {
  // No `accept`: phones grey out files whose extension they do not know.
  const input = h('input', { type: 'file', hidden: true, ...properties });
  input.addEventListener('change', () => {
    attempt(onFiles(Array.from(input.files ?? [])));
    input.value = '';
  });
  return [button({ label, icon: 'upload', run: () => input.click() }), input];
}
