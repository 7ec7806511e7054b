// The service worker. It keeps one whole release, and serves its pages when the server can't.
//
// A page names its release in the address of every file it loads, so no page can meet another
// release's wasm.

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Extendable */
/** @typedef {Extendable & { request: Request, respondWith(response: Promise<Response>): void }} Fetch */
/** @typedef {{ release: { build: string, files: string[] }, skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} Scope */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
const CACHE = `ninefold-${scope.release.build}`;
const PAGES = ["/", "/play", "/compare", "/batch", "/offline"];
/** How long a page is waited for, in milliseconds, when there is a kept one to give. */
const PATIENCE = 3000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...scope.release.files, ...PAGES]);
  for (const page of PAGES) {
    const html = await (await cache.match(page))?.text();
    if (!html?.includes(scope.release.build)) throw new Error("The release changed meanwhile.");
  }
  await scope.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith("ninefold-") && name !== CACHE,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function page(request, path) {
  const copy = await kept(path);
  /** @type {Promise<Response>} */
  const late = new Promise((settle) => copy && setTimeout(settle, PATIENCE, copy));
  try {
    const response = await Promise.race([fetch(request), late]);
    // A proxy answers like this for a server that is down.
    return response.status >= 502 && copy ? copy : response;
  } catch {
    return copy ?? (await kept("/offline")) ?? Response.error();
  }
}

addEventListener("install", (event) => /** @type {Extendable} */ (event).waitUntil(keepRelease()));
addEventListener("activate", (event) =>
  /** @type {Extendable} */ (event).waitUntil(dropOtherReleases()),
);
addEventListener("fetch", (untyped) => {
  const event = /** @type {Fetch} */ (untyped);
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (scope.release.files.includes(path))
    event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
});
