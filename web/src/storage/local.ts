// The browser's local storage. Where it is forbidden or full, values last until the page is closed.

const unsaved = new Map<string, string>();
const leftAlone = new Set<string>();

export function readStored(key: string): string | null {
  try {
    return unsaved.get(key) ?? (leftAlone.has(key) ? null : localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Returns whether the text will outlast the page. */
export function writeStored(key: string, text: string): boolean {
  unsaved.set(key, text);
  if (leftAlone.has(key)) return false;
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** Whether storage is allowed at all, though it may be full. */
export function canStore(): boolean {
  try {
    if (localStorage.length > 0) return true;
    localStorage.setItem('duru.trial', '');
    localStorage.removeItem('duru.trial');
    return true;
  } catch {
    return false;
  }
}

/** Whether the text under `key` will go when the page is closed. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  if (readStored(key) !== null) localStorage.removeItem(key);
}

/** What the browser has under `key` is neither read nor changed again, until the page is closed. */
export function leaveAlone(key: string): void {
  leftAlone.add(key);
  unsaved.delete(key);
}

function asidePrefix(key: string): string {
  return `${key.replace('duru.', 'duru.damaged-')}.`;
}

/** Moves the text of `duru.NAME` to `duru.damaged-NAME.1` or the like. False if there is no room. */
export function setAside(key: string): boolean {
  const prefix = asidePrefix(key);
  let number = 1;
  while (readStored(`${prefix}${number}`) !== null) number++;
  const moved = writeStored(`${prefix}${number}`, readStored(key) ?? '');
  if (moved) removeStored(key);
  return moved;
}

export function textsSetAside(key: string): string[] {
  return storedKeys(asidePrefix(key)).map((aside) => readStored(aside) ?? '');
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is forbidden, so there are only the unsaved ones.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
