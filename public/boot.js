// Starts the worker and the page's wasm side by side, then marks the page as ready.

/** @typedef {{ default(options: object): Promise<unknown>, hydrate(): void, hydrateMore(): boolean }} Page */

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

const worker = new Worker(beside("worker.js"), { type: "module" });
/** @type {((reply: Uint8Array | undefined) => void)[]} */
const waiting = [];
let broken = false;

worker.onmessage = (/** @type {MessageEvent<Uint8Array | undefined>} */ { data }) => {
  waiting.shift()?.(data);
};
worker.onerror = () => {
  broken = true;
  for (const settle of waiting.splice(0)) settle(undefined);
};

/**
 * @param {Uint8Array | null} request `null` only waits for the worker to be ready.
 * @returns {Promise<Uint8Array | undefined>} `undefined` if the worker failed.
 */
function askWorker(request) {
  if (broken) return Promise.resolve(undefined);
  worker.postMessage(request);
  return new Promise((settle) => waiting.push(settle));
}
Object.assign(globalThis, { askWorker });

/** Lets the browser do other work. Unlike a timer, this isn't slowed in a background tab. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((go) => (port1.onmessage = go));
}

/** @type {Page} */
const page = await import(beside("ninefold.js"));
await page.default({ module_or_path: beside("ninefold_bg.wasm") });

// No part may respond before all can.
const hydrating = new AbortController();
for (const type of ["change", "click", "focus", "input", "keydown", "submit"]) {
  addEventListener(type, (event) => event.stopPropagation(), {
    capture: true,
    signal: hydrating.signal,
  });
}
await nextTurn();
page.hydrate();
do await nextTurn();
while (page.hydrateMore());
hydrating.abort();

await askWorker(null);
document.body.dataset["hydrated"] = "";

// Last, so that the files it keeps come from the browser's cache. Without it, all else still works.
if ("serviceWorker" in navigator) navigator.serviceWorker.register("/offline.js").catch(() => {});
