// The service worker. It keeps one whole release, and serves its pages when the server can't.
//
// A file's address holds a hash of its content, so no page can meet another release's wasm.

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Extendable */
/** @typedef {Extendable & { request: Request, respondWith(response: Promise<Response>): void }} Fetch */
/**
 * @typedef {object} Release
 * @property {string} name Every page of the release has it in its HTML.
 * @property {string[]} files
 * @property {string[]} pages Kept with the files, all or none.
 * @property {string[]} laterPages Kept afterwards, as many as can be had.
 * @property {string} standIn The page that is given for one that isn't kept.
 */
/** @typedef {{ release: Release, skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} Scope */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
const CACHE = `ninefold-${scope.release.name}`;
/** How long a page is waited for, in milliseconds, when there is a kept one to give. */
const PATIENCE = 3000;
/** In milliseconds: the rest between two later pages, and the longest wait for one. */
const REST = 100;
const LONGEST_FETCH = 20_000;

/** @param {Response | undefined} page */
const isOfRelease = async (page) => (await page?.text())?.includes(scope.release.name);

/**
 * A file that an earlier release had too is copied, and not fetched again.
 * @param {Cache} cache
 * @param {string} path
 * @returns {Promise<void>}
 */
async function keepFile(cache, path) {
  const copy = await caches.match(path, { ignoreVary: true });
  await (copy ? cache.put(path, copy) : cache.add(path));
}

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await Promise.all(scope.release.files.map((path) => keepFile(cache, path)));
  await cache.addAll(scope.release.pages);
  for (const path of scope.release.pages) {
    if (!(await isOfRelease(await cache.match(path, { ignoreVary: true }))))
      throw new Error("The release changed meanwhile.");
  }
  await scope.skipWaiting();
}

/** One at a time, since the server may have to work a page out. The next visit fills any gap. */
async function keepLaterPages() {
  const cache = await caches.open(CACHE);
  for (const path of scope.release.laterPages) {
    if (await kept(path)) continue;
    try {
      const response = await fetch(path, { signal: AbortSignal.timeout(LONGEST_FETCH) });
      if (response.ok) {
        // A newer release's worker is waiting for this one to finish.
        if (!(await isOfRelease(response.clone()))) return;
        await cache.put(path, response);
      }
    } catch {
      // The other pages may still come.
    }
    await new Promise((go) => setTimeout(go, REST));
  }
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
    return copy ?? (await kept(scope.release.standIn)) ?? Response.error();
  }
}

addEventListener("install", (event) => /** @type {Extendable} */ (event).waitUntil(keepRelease()));
addEventListener("activate", (event) =>
  /** @type {Extendable} */ (event).waitUntil(dropOtherReleases()),
);
/** @type {Promise<void> | undefined} */
let keeping;
// Each page asks for this. Done while installing or activating, it would hold the release up.
addEventListener("message", (event) => {
  keeping ??= keepLaterPages().finally(() => (keeping = undefined));
  /** @type {Extendable} */ (/** @type {Event} */ (event)).waitUntil(keeping);
});
addEventListener("fetch", (untyped) => {
  const event = /** @type {Fetch} */ (untyped);
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (scope.release.files.includes(path))
    event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
});
