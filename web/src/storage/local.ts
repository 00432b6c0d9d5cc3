// The browser's local storage. Where it is forbidden or full, values last until the page is closed.

const unsaved = new Map<string, string>();

export function readStored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The fields of the object kept under `key`, or undefined if there is no such object. */
export function readObject(key: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(readStored(key) ?? '');
    return value && typeof value === 'object' ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the page. */
export function writeObject(key: string, value: object): boolean {
  return writeStored(key, JSON.stringify(value));
}

export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  if (readStored(key) !== null) localStorage.removeItem(key);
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

let asked = false;

/** Asks the browser not to clear our storage when space runs short. Only secure pages may ask. */
export function askToPersist(): void {
  if (asked || !('storage' in navigator)) return;
  asked = true;
  navigator.storage.persist().catch(() => false);
}
