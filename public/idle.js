// Puts off work that the visitor isn't waiting for.

/** In milliseconds: the longest wait on a page that is never idle, and the wait in Safari. */
const LONGEST_WAIT = 1000;

/** @param {() => void} work */
export function whenIdle(work) {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(work, { timeout: LONGEST_WAIT });
  else setTimeout(work, LONGEST_WAIT);
}
