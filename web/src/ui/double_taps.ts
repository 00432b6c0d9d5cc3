// The second tap of a double tap must not act on something that the player has not yet seen.

/** Safari counts no taps, so there a double tap is known by its time and place. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, a, dialog') : null;
}

/**
 * Drops that tap if it lands on another control than the first did, or on one with `data-once`. Any
 * other button, such as Next move, may be tapped as fast as one likes.
 */
export function ignoreDoubleTaps(): void {
  let lastTouch: PointerEvent | undefined;
  let pressed: Element | null = null;
  let quick = false;
  let same = false;
  const onPress = (event: PointerEvent) => {
    quick =
      lastTouch !== undefined &&
      event.timeStamp - lastTouch.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.x - lastTouch.x, event.y - lastTouch.y) < DOUBLE_TAP_PIXELS;
    lastTouch = event.pointerType === 'mouse' ? undefined : event;
    same = controlOf(event) === pressed;
    pressed = controlOf(event);
  };
  const onClick = (event: MouseEvent) => {
    const second = event.detail > 1 || (event.detail === 1 && quick);
    if (!second || !pressed || (same && !pressed.hasAttribute('data-once'))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
}
