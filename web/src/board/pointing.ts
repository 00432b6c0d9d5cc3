const LONG_PRESS_MS = 350;

interface Pointing {
  pick(): void;
  point(on: boolean): void;
}

/** Tells a click from the three ways of looking first: hover, keyboard focus and a long press. */
export function watchPointing(element: HTMLElement, listener: Pointing): void {
  let timer: number | undefined;
  let held = false;
  const stop = () => {
    clearTimeout(timer);
    listener.point(false);
  };

  element.addEventListener('pointerenter', ({ pointerType }) => {
    if (pointerType === 'mouse') listener.point(true);
  });
  element.addEventListener('pointerdown', ({ pointerType }) => {
    held = false;
    if (pointerType === 'mouse') return;
    timer = setTimeout(() => {
      held = true;
      listener.point(true);
    }, LONG_PRESS_MS);
  });
  // Were a click to bring the focus, the arrow keys would stop stepping through the moves.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('pointerup', () => clearTimeout(timer));
  element.addEventListener('pointerleave', stop);
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('focus', () => {
    if (element.matches(':focus-visible')) listener.point(true);
  });
  element.addEventListener('blur', () => listener.point(false));
  element.addEventListener('click', ({ detail }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || !held) listener.pick();
  });
}
