// A control may change or go when it is pressed, or hand on the focus. The second half of a double
// tap, or a key that is still down, must not then press whatever has taken that control's place.

/** How soon a second tap comes, in milliseconds, and how near, in pixels. */
const SOON = 400;
const NEAR = 20;

/** @type {{ x: number, y: number, time: number, name: string } | undefined} */
let first;

/** @type {{ target: EventTarget | null, name: string | undefined } | undefined} */
let keyedFirst;

/** Whether the latest press was a finger's. A click doesn't say so on iOS up to 18.2. */
let isTouch = false;

/**
 * @param {EventTarget | null} target
 * @returns {string | undefined}
 */
function nameOf(target) {
  const control = target instanceof Element ? target.closest("button, a, label, summary") : null;
  return control?.getAttribute("aria-label") ?? control?.textContent ?? undefined;
}

/** @param {{ x: number, y: number }} place */
const nameAt = ({ x, y }) => nameOf(document.elementFromPoint(x, y));

/** @param {PointerEvent} event */
function guardTap(event) {
  const { x, y, timeStamp: time } = event;
  // The keyboard's click has no place, and a label's field gets an echo of the label's.
  if (event.type === "click" && (!event.detail || event.target instanceof HTMLInputElement)) return;
  if (event.type === "pointerdown") isTouch = event.pointerType === "touch";
  const mayBeDouble = isTouch || event.detail > 1;
  const isSecond = first && time - first.time < SOON && Math.hypot(x - first.x, y - first.y) < NEAR;
  if (first && mayBeDouble && isSecond && nameAt(first) !== first.name) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const name = nameAt(event);
    first = name === undefined ? undefined : { x, y, time, name };
  }
}

/** @param {KeyboardEvent} event */
function guardEnter(event) {
  if (event.key !== "Enter") return;
  const { target } = event;
  if (event.type === "keydown" && !event.repeat) {
    keyedFirst = { target, name: nameOf(target) };
  } else if (target !== keyedFirst?.target || nameOf(target) !== keyedFirst.name) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function ignoreStrayPresses() {
  addEventListener("pointerdown", guardTap, { capture: true });
  addEventListener("click", guardTap, { capture: true });
  addEventListener("keydown", guardEnter, { capture: true });
  // A browser presses a button at this later event, by which time the focus may have moved.
  addEventListener("keypress", guardEnter, { capture: true });
}
