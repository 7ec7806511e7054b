// The Web Worker. It hands each message to the solver's wasm, and posts the reply.

/** @typedef {{ default(options: object): Promise<unknown>, respond(request: Uint8Array): Uint8Array | undefined }} Solver */

/** @returns {Promise<Solver>} */
async function load() {
  /** @type {Solver} */
  const solver = await import(new URL("solver.js", import.meta.url).href);
  await solver.default({ module_or_path: new URL("solver_bg.wasm", import.meta.url) });
  return solver;
}

const loading = load();

// Every message gets one reply, in order: bytes, or `undefined` for a failure.
addEventListener("message", (/** @type {MessageEvent<Uint8Array | null>} */ { data }) => {
  void loading
    .then((solver) => (data ? solver.respond(data) : new Uint8Array()))
    .then(
      (reply) => postMessage(reply),
      (/** @type {unknown} */ error) => {
        console.error(error);
        postMessage(undefined);
      },
    );
});
