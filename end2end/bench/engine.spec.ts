// The engine as wasm beside the `sudoku` crate as wasm, and its slowest verdicts.

import { DATA, NO_DATA, puzzlesOf, seeded } from "../support/data";
import { percentile, report } from "../support/figures";
import { disguised, shuffled, sparse } from "../support/grids";
import { STALLER } from "../support/puzzles";
import { expect, test } from "../support/site";
import { buildOurs, buildPeer, type Engines, instantiate } from "../support/wasm";

const SETS = { kaggle10k: 100_000, "17clue": 49_158, hardest11plus: 4000 };
const below = seeded(1);

test.beforeEach(({ site }) => site.visit("/"));

test("beside the peer", async ({ page }) => {
  test.skip(!DATA, NO_DATA);
  const modules = [buildOurs("wasm-worker"), buildPeer()] as const;
  for (const [set, count] of Object.entries(SETS)) {
    const all = shuffled(puzzlesOf(`sets/${set}.txt`), below);
    const digits = Array.from({ length: count }, (_, at) =>
      disguised(all[at % all.length] ?? "", below),
    ).join("");
    const rounds = await page.evaluate(
      ({ ours, peer }) => {
        const timed = (engines: Engines): { unique: number; ms: number } => {
          const began = performance.now();
          return { unique: engines.count_unique(), ms: performance.now() - began };
        };
        return Array.from({ length: 9 }, () => ({ ours: timed(ours), peer: timed(peer) }));
      },
      {
        ours: await instantiate(page, modules[0], digits),
        peer: await instantiate(page, modules[1], digits),
      },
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
  const wasm = buildOurs("wasm-page");
  const sets = {
    "10,000 shuffles of the unsolvable puzzle": Array.from({ length: 10_000 }, () =>
      disguised(STALLER, below),
    ),
    "100,000 sparse grids": Array.from({ length: 100_000 }, () => sparse(below)),
  };
  for (const [name, grids] of Object.entries(sets)) {
    const loaded = await instantiate(page, wasm, grids.join(""));
    const slowest = await loaded.evaluate((engines, count) => {
      const time = (place: number): number => {
        const began = performance.now();
        engines.is_unique_at(place);
        return performance.now() - began;
      };
      let slowest = 0;
      // The least of three timings, so that a pause of the machine isn't taken for the engine's.
      for (let place = 0; place < count; place++)
        slowest = Math.max(slowest, Math.min(time(place), time(place), time(place)));
      return slowest;
    }, grids.length);
    report(`Slowest of ${name}, as typing gets it`, slowest, "ms", "under 5");
  }
});
