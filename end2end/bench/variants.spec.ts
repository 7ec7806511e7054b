// The variant solver, natively and as wasm, beside the Interactive Sudoku Solver in Node.
// `ISS` names a checkout of that.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { DATA, NO_DATA } from "../support/data";
import { percentile, report } from "../support/figures";
import { expect, test } from "../support/site";
import { buildOurs, instantiate, ROOT } from "../support/wasm";

interface Entry {
  input: string;
  size: number;
  supported: boolean;
  verdict: string;
  iss: string | null;
  /** Null if the peer can't finish it in 10 s. */
  iss_ms: number | null;
}

interface Peer {
  SudokuParser: { parseText(text: string): unknown };
  SudokuBuilder: { build(rules: unknown): { countSolutions(most: number): number } };
}

const ISS = process.env["ISS"];
/** A puzzle that takes less is timed again, warm, and the better time counts. */
const SECOND_RUN_MS = 1000;

/** By each record's place in the file. */
function nativeTimes(entries: Entry[]): number[] {
  const times: number[] = [];
  const args = "bench --quiet --no-default-features --bench variants".split(" ");
  for (const line of execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8" }).split("\n")) {
    const [word, number, verdict, ms] = line.split(" ");
    if (word !== "puzzle") console.log(line);
    else {
      expect.soft(verdict?.replace("clash", "none"), line).toBe(entries[Number(number)]?.verdict);
      times[Number(number)] = Number(ms);
    }
  }
  return times;
}

async function peerTimes(entries: Entry[]): Promise<number[]> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SudokuParser } = (await import(`${ISS ?? ""}/js/sudoku_parser.js`)) as Peer;
  const { SudokuBuilder } = (await import(`${ISS ?? ""}/js/solver/sudoku_builder.js`)) as Peer;
  const time = ({ iss, verdict }: Entry): number => {
    const began = performance.now();
    const count = SudokuBuilder.build(SudokuParser.parseText(iss ?? "")).countSolutions(2);
    const ms = performance.now() - began;
    expect(count === 1).toBe(verdict === "unique");
    return ms;
  };
  const first = entries.map((entry) => ({ entry, ms: time(entry) }));
  return first.map(({ entry, ms }) => (ms < SECOND_RUN_MS ? Math.min(ms, time(entry)) : ms));
}

test("beside the Interactive Sudoku Solver", async ({ page }) => {
  test.skip(!DATA, NO_DATA);
  test.skip(!ISS, "ISS doesn't name a checkout of the Interactive Sudoku Solver");
  const lines = readFileSync(resolve(DATA ?? "", "variants/puzzles.jsonl"), "utf8")
    .trim()
    .split("\n");
  const all = lines.map((line) => JSON.parse(line) as Entry);
  const isShared = (entry: Entry | undefined): boolean =>
    !!entry?.supported && entry.iss_ms !== null;
  const shared = all.filter(isShared);

  const engines = await instantiate(page, buildOurs("wasm-worker"));

  const native = nativeTimes(all);
  const peer = await peerTimes(shared);
  const inBrowser = await page.evaluate(
    ([ours, entries, secondRunMs]) => {
      const time = ({ input, verdict }: Entry): number => {
        const text = new TextEncoder().encode(input);
        const start = ours.room(text.length);
        new Uint8Array(ours.memory.buffer).set(text, start);
        const began = performance.now();
        if (!!ours.is_unique() !== (verdict === "unique")) throw new Error(input);
        return performance.now() - began;
      };
      const first = entries.map((entry) => ({ entry, ms: time(entry) }));
      return first.map(({ entry, ms }) => (ms < secondRunMs ? Math.min(ms, time(entry)) : ms));
    },
    [engines, shared, SECOND_RUN_MS] as const,
  );

  const total = (times: number[]): number => times.reduce((sum, ms) => sum + ms, 0);
  const ours = native.filter((_, at) => isShared(all[at]));
  report("Puzzles that the peer finishes in 10 s", shared.length, "");
  for (const [who, times] of Object.entries({ peer, native: ours, wasm: inBrowser })) {
    report(`${who}: in all`, total(times), "ms");
    report("  against the peer", total(peer) / total(times), "x");
    report("  median", percentile(times, 0.5), "ms");
    report("  against the peer", percentile(peer, 0.5) / percentile(times, 0.5), "x");
    report("  slowest", Math.max(...times), "ms", "under 10,000");
  }
  native.forEach((ms, at) => {
    if (!isShared(all[at]))
      report(`native: line ${at + 1}, of side ${all[at]?.size ?? 0}`, ms, "ms");
  });
});
