// Gives each job a Web Worker of its own. `src/worker/client.rs` calls this.

import { whenIdle } from "./idle.js";

/** @typedef {"cancelled" | "unavailable" | "crashed"} Failure */
/** @typedef {{ script: string, wasm: WebAssembly.Module }} Code */

/** The idle workers that are kept for each module. */
const MOST_SPARES = 2;
/** A file that takes more milliseconds than this is given up on. */
const LONGEST_FETCH = 60_000;

/** @type {Map<string, Promise<Code>>} By module. */
const codes = new Map();
/** @type {Map<number, Runner>} By job. */
const working = new Map();
/** @type {Set<Runner>} */
const spares = new Set();

/**
 * The server lists the URLs on the document, since each has a hash of its own.
 * @param {string} module A worker's module, or `page`.
 * @returns {string}
 */
export function scriptOf(module) {
  const scripts = /** @type {unknown} */ (
    JSON.parse(document.documentElement.dataset["scripts"] ?? "{}")
  );
  return /** @type {Record<string, string>} */ (scripts)[module] ?? "";
}

/** @param {string | URL} url */
async function fetchFile(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(LONGEST_FETCH) });
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return response;
}

/**
 * The script is held in memory, so that starting a worker never needs the network.
 * @param {string} module
 * @returns {Promise<Code>}
 */
async function fetchCode(module) {
  const [bindings, loop, wasm] = await Promise.all([
    fetchFile(scriptOf(module)).then((response) => response.text()),
    fetchFile(new URL("worker.js", import.meta.url)).then((response) => response.text()),
    WebAssembly.compileStreaming(fetchFile(scriptOf(module).replace(/\.js$/, "_bg.wasm"))),
  ]);
  const script = new Blob([bindings, "\n", loop], { type: "text/javascript" });
  return { script: URL.createObjectURL(script), wasm };
}

/**
 * Fetches and compiles a module once, unless that fails.
 * @param {string} module
 */
export function codeOf(module) {
  let code = codes.get(module);
  if (!code) {
    code = fetchCode(module);
    codes.set(module, code);
    code.catch(() => codes.delete(module));
  }
  return code;
}

/** One Web Worker. Its port holds any calls made before it has started. */
class Runner {
  /** @param {string} module */
  constructor(module) {
    const { port1, port2 } = new MessageChannel();
    this.module = module;
    this.port = port1;
    /** @type {((reply: Uint8Array | Failure) => void)[]} */
    this.waiting = [];
    /** @type {Failure | undefined} */
    this.failure = undefined;
    /** @type {Worker | undefined} */
    this.worker = undefined;

    port1.onmessage = (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
      this.waiting.shift()?.(data);
    };
    codeOf(module)
      .then((code) => this.start(code, port2))
      .catch(() => this.stop("unavailable"));
  }

  /**
   * @param {Code} code
   * @param {MessagePort} port
   */
  start({ script, wasm }, port) {
    if (this.failure) return;
    this.worker = new Worker(script, { name: this.module });
    this.worker.onerror = (event) => {
      event.preventDefault();
      console.error(`The ${this.module} worker failed: ${event.message}`);
      this.stop("crashed");
    };
    this.worker.postMessage({ wasm, port }, [port]);
  }

  /**
   * @param {Uint8Array} request
   * @returns {Promise<Uint8Array | Failure>}
   */
  ask(request) {
    if (this.failure) return Promise.resolve(this.failure);
    this.port.postMessage(request, [request.buffer]);
    return new Promise((settle) => this.waiting.push(settle));
  }

  /** Frees the state of the job that it last did. */
  reset() {
    this.port.postMessage(null);
  }

  /** @param {Failure} failure What its waiting calls get, and any later ones. */
  stop(failure) {
    this.failure ??= failure;
    this.worker?.terminate();
    this.port.close();
    spares.delete(this);
    for (const settle of this.waiting.splice(0)) settle(failure);
  }
}

/** @param {string} module */
const sparesOf = (module) => [...spares].filter((runner) => runner.module === module);

/**
 * @param {number} job
 * @param {string} module
 * @param {Uint8Array} request
 */
export function ask(job, module, request) {
  const runner = working.get(job) ?? sparesOf(module)[0] ?? new Runner(module);
  spares.delete(runner);
  working.set(job, runner);
  return runner.ask(request);
}

/** @param {number} job */
export function end(job) {
  const runner = working.get(job);
  if (!runner) return;
  working.delete(job);
  const isIdle = !runner.failure && runner.waiting.length === 0;
  if (isIdle && sparesOf(runner.module).length < MOST_SPARES) {
    runner.reset();
    spares.add(runner);
  } else {
    runner.stop("cancelled");
  }
}

/** @param {string} module */
export function warm(module) {
  whenIdle(() => {
    if (sparesOf(module).length === 0) spares.add(new Runner(module));
  });
}
