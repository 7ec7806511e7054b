// The engine as wasm beside the `sudoku` crate as wasm, and its slowest verdicts.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { DATA, NO_DATA, puzzlesOf, seeded } from "../support/data";
import { disguised, loadEngines, shuffled, sparse } from "../support/engine";
import { percentile, report } from "../support/figures";
import { STALLER } from "../support/puzzles";
import { expect, test } from "../support/site";

interface Peer {
  memory: WebAssembly.Memory;
  room(bytes: number): number;
  count_unique(): number;
}

const SETS = { kaggle10k: 100_000, "17clue": 49_158, hardest11plus: 4000 };
const below = seeded(1);

function buildPeer(): string {
  const cwd = resolve(import.meta.dirname, "../../benches/peer");
  const args = [
    "build",
    "--quiet",
    "--release",
    "--lib",
    "--target",
    "wasm32-unknown-unknown",
    "--target-dir",
    "target",
  ];
  execFileSync("cargo", args, {
    cwd,
    env: { ...process.env, RUSTFLAGS: "-Ctarget-feature=+simd128" },
  });
  return readFileSync(
    resolve(cwd, "target/wasm32-unknown-unknown/release/peer_wasm.wasm"),
    "base64",
  );
}

test.beforeEach(async ({ site, page }) => {
  await site.visit("/");
  await loadEngines(page);
});

test("beside the peer", async ({ page }) => {
  test.skip(!DATA, NO_DATA);
  const wasm = buildPeer();
  for (const [set, count] of Object.entries(SETS)) {
    const all = shuffled(puzzlesOf(`sets/${set}.txt`), below);
    const digits = Array.from({ length: count }, (_, at) =>
      disguised(all[at % all.length] ?? "", below),
    ).join("");
    const rounds = await page.evaluate(
      async ([wasm, digits]) => {
        const cells = engines.bytes(digits);
        const { instance } = await WebAssembly.instantiate(
          Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)),
        );
        const peer = instance.exports as unknown as Peer;
        const start = peer.room(cells.length);
        new Uint8Array(peer.memory.buffer).set(cells, start);
        const countUnique = (): number => {
          let unique = 0;
          // As many at a time as the Batch page gives it.
          for (let from = 0; from < cells.length; from += 512 * 81) {
            unique += engines.worker.countUnique(cells.subarray(from, from + 512 * 81));
          }
          return unique;
        };
        const timed = (work: () => number): { unique: number; ms: number } => {
          const began = performance.now();
          return { unique: work(), ms: performance.now() - began };
        };
        return Array.from({ length: 9 }, () => ({
          ours: timed(countUnique),
          peer: timed(() => peer.count_unique()),
        }));
      },
      [wasm, digits] as const,
    );
    expect(rounds.every(({ ours, peer }) => ours.unique === count && peer.unique === count)).toBe(
      true,
    );
    const median = (who: "ours" | "peer"): number =>
      percentile(
        rounds.map((round) => round[who].ms),
        0.5,
      );
    report(`${set}: thousands a second`, count / median("ours"), "");
    report("  against the peer", median("peer") / median("ours"), "x");
  }
});

test("the slowest verdicts", async ({ page }) => {
  const sets = {
    "10,000 shuffles of the unsolvable puzzle": Array.from({ length: 10_000 }, () =>
      disguised(STALLER, below),
    ),
    "100,000 sparse grids": Array.from({ length: 100_000 }, () => sparse(below)),
  };
  for (const [name, grids] of Object.entries(sets)) {
    const slowest = await page.evaluate((digits) => {
      const cells = engines.bytes(digits);
      const time = (from: number): number => {
        const began = performance.now();
        engines.page.solveEach(cells.subarray(from, from + 81));
        return performance.now() - began;
      };
      let slowest = 0;
      // The least of three timings, so that a pause of the machine isn't taken for the engine's.
      for (let from = 0; from < cells.length; from += 81)
        slowest = Math.max(slowest, Math.min(time(from), time(from), time(from)));
      return slowest;
    }, grids.join(""));
    report(`Slowest of ${name}, as typing gets it`, slowest, "ms", "under 5");
  }
});
