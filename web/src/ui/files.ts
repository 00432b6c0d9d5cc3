import { button } from './controls';
import { h, type Properties } from './dom';
import { attempt } from './notices';

/** Hands the player a file to keep. */
export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file as UTF-8, the library's encoding. Stray bytes stay, for the library to say where they are. */
export async function utf8Of(file: Blob): Promise<Uint8Array> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const utf16 = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return utf16 ? new TextEncoder().encode(new TextDecoder(utf16).decode(bytes)) : bytes;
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
