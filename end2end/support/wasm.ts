// The engines as wasm, apart from the site, for the benchmarks.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import type { JSHandle, Page } from "@playwright/test";

/** What `benches/wasm.rs` exports. The peer has only `count_unique`. */
export interface Engines {
  memory: WebAssembly.Memory;
  room(bytes: number): number;
  is_unique(): number;
  count_and_candidates(): number;
  count_unique(): number;
  is_unique_at(place: number): number;
}

export const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = "wasm32-unknown-unknown";

function build(folder: string, args: string, file: string): string {
  const cwd = resolve(ROOT, folder);
  const env = { ...process.env, RUSTFLAGS: "-Ctarget-feature=+simd128" };
  const command = `build --quiet --target ${TARGET} --target-dir target ${args}`;
  execFileSync("cargo", command.split(" "), { cwd, env });
  return readFileSync(resolve(cwd, "target", TARGET, file), "base64");
}

/** Ninefold's engines, optimised as a worker's or the page's are. */
export function buildOurs(profile: "wasm-worker" | "wasm-page"): string {
  const args = `--no-default-features --example bench_wasm --profile ${profile}`;
  return build(".", args, `${profile}/examples/bench_wasm.wasm`);
}

export function buildPeer(): string {
  return build("benches/peer", "--release --lib", "release/peer_wasm.wasm");
}

/** Starts a module in the page, with a byte in its `room` for each of `digits`. */
export function instantiate(page: Page, wasm: string, digits = ""): Promise<JSHandle<Engines>> {
  return page.evaluateHandle(
    async ([wasm, digits]) => {
      const code = Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0));
      const engines = (await WebAssembly.instantiate(code)).instance.exports as unknown as Engines;
      const start = engines.room(digits.length);
      new Uint8Array(engines.memory.buffer).set(Uint8Array.from(digits, Number), start);
      return engines;
    },
    [wasm, digits] as const,
  );
}
