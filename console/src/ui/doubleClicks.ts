const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const CONTROLS = ":is(button, a, summary, label, [type=checkbox], [type=radio]):not([data-repeatable])";

/**
 * Makes a double click or a double tap count once, whichever control is there for the second half.
 * A control that is meant to be pressed in quick succession, such as Undo, has `data-repeatable`.
 */
export function ignoreDoubleClicks(): void {
  let last: PointerEvent | undefined;
  let isDoubleTap = false;

  // Not every browser counts taps in a click's `detail`.
  function onPointerDown(event: PointerEvent) {
    isDoubleTap = event.pointerType !== "mouse" && last !== undefined && isClose(last, event);
    last = event;
  }

  function onClick(event: MouseEvent) {
    const isSecond = event.detail > 1 || (event.detail === 1 && isDoubleTap); // the keyboard gives 0
    if (!isSecond || !(event.target as Element).closest(CONTROLS)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

function isClose(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}
