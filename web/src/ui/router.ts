// Views live behind the `#`, as in `#/play/ID` or `#/analysis?game=kalah`, so that any static host
// serves them all.

export interface Route {
  name: string;
  /** What follows the name in the path. */
  id: string;
  query: URLSearchParams;
}

export interface Screen {
  title: string;
  element: HTMLElement;
}

/** `lifetime` is aborted when the player leaves the view. */
export type View = (route: Route, lifetime: AbortSignal) => Screen | Promise<Screen>;

export function currentRoute(): Route {
  const [, name = '', id = '', query] = /^#\/([^/?]*)\/?([^?]*)(.*)$/.exec(location.hash) ?? [];
  return { name, id, query: new URLSearchParams(query) };
}

export function navigate(address: string): void {
  if (location.hash === address) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = address;
}

/** `hashchange` comes a moment after the change, and until then the view being left still runs. */
let openedHash = location.hash;
addEventListener('hashchange', () => (openedHash = location.hash));

/**
 * Changes the address without opening it anew, and without a step in the browser's history. It does
 * nothing if the player is already on the way to another.
 */
export function replaceAddress(address: string): void {
  if (location.hash !== openedHash) return;
  try {
    history.replaceState(null, '', location.pathname + address);
    openedHash = location.hash;
  } catch {
    // Safari refuses more than a hundred changes in ten seconds; the next one catches up.
  }
}
