// Starts the page's wasm, if it has any, and marks the page as responding or as failed.

import { allowEarlyLoad } from "./early-load.js";
import { whenIdle } from "./idle.js";
import { ignoreStrayPresses } from "./presses.js";

/** @typedef {{ default(): Promise<unknown>, hydrate(): Promise<void> }} Page */

const BROWSERS = "Open it in a current Chrome, Edge, Firefox or Safari.";
const NO_WASM = `This page needs WebAssembly, which this browser lacks or has turned off, as Lockdown Mode does. ${BROWSERS}`;
const NO_SIMD = `This page needs WebAssembly's vector instructions (SIMD), which this browser lacks. ${BROWSERS}`;
const NOT_LOADED = "This page's code could not be loaded. Check your connection, then reload it.";
const CRASHED = "This page has stopped working. Reload it to go on.";

/** A wasm header, then the type of a function that returns a 128-bit vector. */
const SIMD_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

const { dataset } = document.body;
const isEmbedded = document.querySelector(".embed") !== null;

/** @param {string} sentence */
function fail(sentence) {
  if ("failed" in dataset) return;
  const banner = document.createElement("p");
  banner.className = "banner";
  banner.setAttribute("role", "alert");
  banner.textContent = sentence;
  document.body.prepend(banner);
  dataset["failed"] = "";
}

/**
 * A browser may report no paint for a tab that was hidden, and a stopped clock gives no frame.
 * @returns {Promise<unknown>}
 */
function firstPaint() {
  return new Promise((done) => {
    new PerformanceObserver(done).observe({ type: "paint", buffered: true });
    requestAnimationFrame(() => setTimeout(done));
  });
}

/** @returns {Promise<void>} */
async function preloadChunks() {
  // A hidden tab is never painted.
  if (!document.hidden) await firstPaint();
  const links = document.getElementById("chunks");
  if (links instanceof HTMLTemplateElement) document.head.append(links.content);
}

/** @returns {Promise<void>} */
async function hydrate() {
  // The wasm sends this as it panics, which it also does when a chunk can't be fetched.
  addEventListener("panic", () => fail("hydrated" in dataset ? CRASHED : NOT_LOADED));
  const handOver = allowEarlyLoad();
  await preloadChunks();
  const jobs = await import("./jobs.js");
  Object.assign(globalThis, { ninefoldJobs: jobs });
  // A race starts by itself, so its worker is fetched beside the page's own code.
  if (document.querySelector(".compare")) void jobs.codeOf("search");
  /** @type {Page} */
  const page = await import(jobs.scriptOf("page"));
  await page.default();
  // Solve may be pressed at once, so its worker is fetched ahead of those that rate the puzzle.
  if (document.querySelector(".solver[data-state=puzzle]")) void jobs.codeOf("search");
  await handOver(page.hydrate);
}

/** Without the service worker, all else still works. */
function keepOffline() {
  // An embedded player leaves nothing behind.
  if (isEmbedded || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const keepTheRest = () => serviceWorker.controller?.postMessage("keep the rest");
  serviceWorker.addEventListener("controllerchange", keepTheRest);
  serviceWorker.register("/offline.js").then(keepTheRest, () => {});
}

/** An embedded player takes the theme of its link before its code has come. */
function takeTheme() {
  const theme = new URLSearchParams(location.hash.slice(1)).get("theme");
  document.documentElement.dataset["theme"] = theme ?? "";
}

function respond() {
  dataset["hydrated"] = "";
  // Last, so that the files this page has loaded come from the browser's cache.
  whenIdle(keepOffline);
}

ignoreStrayPresses();
if (isEmbedded) {
  takeTheme();
  addEventListener("hashchange", takeTheme);
}
if (!document.querySelector("main[data-page]")) respond();
else if (typeof WebAssembly !== "object") fail(NO_WASM);
else if (!WebAssembly.validate(SIMD_MODULE)) fail(NO_SIMD);
else
  hydrate().then(respond, (/** @type {unknown} */ error) => {
    console.error(error);
    fail(NOT_LOADED);
  });
