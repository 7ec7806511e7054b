// Makes the solver's Load work before its wasm has come. The server renders a stored puzzle's page,
// and that takes this one's place. Following the link would start the wasm's download again.

/** In milliseconds: the longest wait for the puzzle. */
const LONGEST_FETCH = 20_000;

/** @type {Promise<void> | undefined} The press that is being answered. */
let loading;

const loadControl = () => document.getElementById("load");
const hasFocus = () => document.activeElement === loadControl();

/**
 * If there is no puzzle, the link is followed, so that its page says why.
 * @param {HTMLAnchorElement} link
 * @returns {Promise<void>}
 */
async function showPuzzle(link) {
  try {
    const response = await fetch(link.href, { signal: AbortSignal.timeout(LONGEST_FETCH) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const main = page.querySelector("main[data-page]");
    const { release } = document.documentElement.dataset;
    if (!main || page.documentElement.dataset["release"] !== release) throw new Error();
    const hadFocus = hasFocus();
    document.querySelector("main")?.replaceWith(main);
    if (hadFocus) loadControl()?.focus();
    // A puzzle in the address would replace this one, so it is left behind for Back to find.
    if (location.hash) history.pushState(null, "", "/");
    else history.replaceState(null, "", "/");
  } catch {
    location.assign(link.href);
  }
}

/** @param {MouseEvent} event */
function takePress(event) {
  const link = loadControl();
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.target !== link || !(link instanceof HTMLAnchorElement) || wantsNewTab) return;
  event.preventDefault();
  link.ariaBusy = "true";
  loading ??= showPuzzle(link).finally(() => (loading = undefined));
}

/**
 * Returns a function that waits for any press to be answered, and then has the page hydrate.
 * @returns {(hydrate: () => Promise<void>) => Promise<void>}
 */
export function allowEarlyLoad() {
  addEventListener("click", takePress);
  return async (hydrate) => {
    await loading;
    const hadFocus = hasFocus();
    await hydrate();
    // A button has taken the link's place.
    if (hadFocus) loadControl()?.focus();
  };
}
