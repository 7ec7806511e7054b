// A Web Worker's loop. `jobs.js` runs it after a module's bindings, which define `wasm_bindgen`.
//
// Every request gets one reply, in order. What is thrown here reaches the page, which then ends
// the worker.

/** @param {MessageEvent<{ wasm: WebAssembly.Module, port: MessagePort }>} event */
function serve({ data: { wasm, port } }) {
  wasm_bindgen.initSync({ module: wasm });
  let service = wasm_bindgen.begin();

  // `null` ends one job, and begins the next.
  port.onmessage = (/** @type {MessageEvent<Uint8Array | null>} */ { data: request }) => {
    if (request) {
      const reply = service.respond(request);
      port.postMessage(reply, [reply.buffer]);
    } else {
      service.free();
      service = wasm_bindgen.begin();
    }
  };
}

addEventListener("message", serve, { once: true });
