// Makes the solver's Load work before its wasm has come. The server renders a stored puzzle's page,
// and that takes this one's place. Following the link would start the wasm's download again.

/** In milliseconds: the longest wait for the puzzle. */
const LONGEST_FETCH = 20_000;

const NO_SERVER =
  "Load needs the server, which can't be reached. Check your connection, and try again.";

/** @type {Promise<void> | undefined} The press that is being answered. */
let loading;

const loadControl = () => document.getElementById("load");

/**
 * Makes a change that replaces Load. If the old Load had the focus, the new one gets it.
 * @param {() => Promise<void> | void} change
 * @returns {Promise<void>}
 */
async function keepingFocus(change) {
  const hadFocus = document.activeElement === loadControl();
  await change();
  if (hadFocus) loadControl()?.focus();
}

/**
 * If the server has no puzzle, or has been upgraded meanwhile, the link is followed after all.
 * @param {HTMLAnchorElement} link
 * @returns {Promise<void>}
 */
async function showPuzzle(link) {
  const response = await fetch(link.href, { signal: AbortSignal.timeout(LONGEST_FETCH) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const main = page.querySelector("main[data-page]");
  const { release } = document.documentElement.dataset;
  if (!main || page.documentElement.dataset["release"] !== release) {
    return location.assign(link.href);
  }
  await keepingFocus(() => document.querySelector("main")?.replaceWith(main));
  // With the puzzle's own address, a reload finds it. But if the old address holds a puzzle, only
  // its fragment is dropped, since the page follows Back only between fragments.
  if (location.hash) history.pushState(null, "", location.pathname);
  else history.replaceState(null, "", response.url);
}

/** Writes over the solver's message. It stays there until the live page has a new one to show. */
function tellFailure() {
  const words = Object.assign(document.createElement("span"), {
    className: "alarm",
    textContent: NO_SERVER,
  });
  document.querySelector(".status .detail")?.replaceChildren(words);
}

/** @param {MouseEvent} event */
function takePress(event) {
  const link = loadControl();
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.target !== link || !(link instanceof HTMLAnchorElement) || wantsNewTab) return;
  event.preventDefault();
  link.ariaBusy = "true";
  loading ??= showPuzzle(link)
    .catch(tellFailure)
    .finally(() => {
      link.ariaBusy = null;
      loading = undefined;
    });
}

/**
 * Returns a function that waits for any press to be answered, and then has the page hydrate.
 * @returns {(hydrate: () => Promise<void>) => Promise<void>}
 */
export function allowEarlyLoad() {
  addEventListener("click", takePress);
  return async (hydrate) => {
    await loading;
    await keepingFocus(hydrate);
  };
}
