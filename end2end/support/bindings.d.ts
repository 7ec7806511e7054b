/** What a worker module's script defines, for `public/worker.js` . */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): unknown;
  begin(): { respond(request: Uint8Array): Uint8Array; free(): void };
};
