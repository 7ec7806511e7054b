// A control may change or go when it is pressed. The second half of a double tap then does nothing,
// where it would have pressed whatever had taken that control's place.

/** How soon a second tap comes, in milliseconds, and how near, in pixels. */
const SOON = 400;
const NEAR = 20;

/** @type {{ x: number, y: number, time: number, name: string } | undefined} */
let first;

/**
 * @param {{ x: number, y: number }} place
 * @returns {string | undefined}
 */
function nameAt({ x, y }) {
  const control = document.elementFromPoint(x, y)?.closest("button, a, label, summary");
  return control?.getAttribute("aria-label") ?? control?.textContent ?? undefined;
}

/** @param {PointerEvent} event */
function guard(event) {
  const { x, y, timeStamp: time } = event;
  // The keyboard's click has no place, and a label's field gets an echo of the label's.
  if (event.type === "click" && (!event.detail || event.target instanceof HTMLInputElement)) return;
  const mayBeDouble = event.pointerType === "touch" || event.detail > 1;
  const isSecond = first && time - first.time < SOON && Math.hypot(x - first.x, y - first.y) < NEAR;
  if (first && mayBeDouble && isSecond && nameAt(first) !== first.name) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const name = nameAt(event);
    first = name === undefined ? undefined : { x, y, time, name };
  }
}

export function ignoreStraySecondTaps() {
  addEventListener("pointerdown", guard, { capture: true });
  addEventListener("click", guard, { capture: true });
}
