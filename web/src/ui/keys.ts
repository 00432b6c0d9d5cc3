const TAKES_KEYS = 'input:not([type=checkbox]), textarea';

/** Calls `handle` for keys pressed outside text boxes and dialogs. It returns whether it took one. */
export function onKey(lifetime: AbortSignal, handle: (key: string) => boolean): void {
  const listener = (event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.closest(TAKES_KEYS);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (event.defaultPrevented || modified || typing || document.querySelector('dialog')) return;
    if (handle(keyName(event))) event.preventDefault();
  };
  document.addEventListener('keydown', listener, { signal: lifetime });
}

/** Letters come in lower case. On an Arabic keyboard a key counts as the Latin one in its place. */
function keyName({ key, code }: KeyboardEvent): string {
  if (/^[!-~]$/.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}

export function shortcuts(lifetime: AbortSignal, actions: Record<string, () => void>): void {
  onKey(lifetime, (key) => {
    actions[key]?.();
    return key in actions;
  });
}
