/** What a worker module's script defines, for `public/worker.js` and the engine's tests. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  begin(): { respond(request: Uint8Array): Uint8Array; free(): void };
};
