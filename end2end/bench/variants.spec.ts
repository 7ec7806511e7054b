// The variant solver, natively and as wasm, beside the Interactive Sudoku Solver in Node.
// `ISS` names a checkout of that.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import type { Page } from "@playwright/test";

import { DATA, NO_DATA } from "../support/data";
import { percentile, report } from "../support/figures";
import { binary } from "../support/server";
import { expect, test } from "../support/site";
import { buildOurs, instantiate, ROOT } from "../support/wasm";

interface Entry {
  input: string;
  supported: boolean;
  verdict: string;
  iss: string;
  /** Null if the peer can't finish it in 10 s. */
  iss_ms: number | null;
}

interface PeerSolver {
  setProgressCallback(callback: () => void, logarithmOfSteps: number): void;
  countSolutions(most: number): number;
  /** For each cell and digit, a number that is 0 if no solution has it. */
  solveAllPossibilities(): Uint8Array;
}

interface Peer {
  SudokuParser: { parseText(text: string): unknown };
  SudokuBuilder: { build(rules: unknown): PeerSolver };
  MATHEMAGIC_KILLERS: string[];
}

/** The functions of `benches/wasm.rs`. Each gives a number, on which all solvers must agree. */
type Job = "is_unique" | "count_and_candidates";

interface Timed {
  ms: number;
  result: number;
}

const ISS = process.env["ISS"];
/** A puzzle that takes less is timed again, warm, and the better time counts. */
const SECOND_RUN_MS = 1000;
const COUNT_LIMIT = 10_000;
/** A puzzle is left out if the peer takes longer to count it. */
const PATIENCE_MS = 10_000;
const PARTS_TAKEN_OUT = 3;
/** One clue, or one rule that has cells, in the peer's text. */
const PART =
  /~R\wC\w_\d+(?![\d_])|\.(?!Jigsaw|Shape)\w+(~-?\d+)*(~R\wC\w|~[RC]\w)+(~\d+)*(?=\.|\s|$)/gi;

function entries(): Entry[] {
  const text = readFileSync(resolve(DATA ?? "", "variants/puzzles.jsonl"), "utf8");
  const lines = text.trim().split("\n");
  const all = lines.map((line) => JSON.parse(line) as Entry);
  return all.filter((entry) => entry.supported && entry.iss_ms !== null);
}

/** The puzzle without a few clues or rules from the middle of its text, if it has enough. */
function weakened(text: string): string[] {
  for (let taken = 0; taken < PARTS_TAKEN_OUT; taken++) {
    const parts = [...text.matchAll(PART)];
    const middle = parts[parts.length >> 1];
    if (!middle || parts.length === 1) return [];
    text = text.slice(0, middle.index) + text.slice(middle.index + middle[0].length);
  }
  return [text.replace(/\.(?=\.|\s|$)/g, "")];
}

async function loadPeer(): Promise<Peer> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const files = ["js/sudoku_parser.js", "js/solver/sudoku_builder.js", "data/collections.js"];
  const modules = await Promise.all(files.map((file) => import(`${ISS ?? ""}/${file}`)));
  return Object.assign({}, ...(modules as object[])) as Peer;
}

/** `null` if it runs out of patience. */
function timePeer(peer: Peer, job: Job, text: string): Timed | null {
  const began = performance.now();
  const solver = peer.SudokuBuilder.build(peer.SudokuParser.parseText(text));
  const timed = (result: number): Timed => ({ result, ms: performance.now() - began });
  if (job === "is_unique") return timed(Number(solver.countSolutions(2) === 1));
  const tooSlow = new Error("too slow");
  solver.setProgressCallback(() => {
    if (performance.now() - began > PATIENCE_MS) throw tooSlow;
  }, 10);
  try {
    const count = Math.min(solver.countSolutions(COUNT_LIMIT), COUNT_LIMIT);
    return timed(count + solver.solveAllPossibilities().filter(Boolean).length);
  } catch (error) {
    if (error === tooSlow) return null;
    throw error;
  }
}

function timeNative(job: Job, texts: string[]): Timed[] {
  const args = `bench --quiet --no-default-features --bench variants -- --${job}`.split(" ");
  const input = JSON.stringify(texts);
  return JSON.parse(execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8", input })) as Timed[];
}

async function timeWasm(page: Page, job: Job, texts: string[]): Promise<Timed[]> {
  const engines = await instantiate(page, buildOurs("wasm-worker"));
  return page.evaluate(
    ([ours, job, texts, secondRunMs]) => {
      const time = (text: string): Timed => {
        const bytes = new TextEncoder().encode(text);
        const start = ours.room(bytes.length);
        new Uint8Array(ours.memory.buffer).set(bytes, start);
        const began = performance.now();
        return { result: ours[job](), ms: performance.now() - began };
      };
      const first = texts.map((text) => ({ text, ...time(text) }));
      return first.map(({ text, result, ms }) => ({
        result,
        ms: ms < secondRunMs ? Math.min(ms, time(text).ms) : ms,
      }));
    },
    [engines, job, texts, SECOND_RUN_MS] as const,
  );
}

/** Each puzzle is its text for us, and its text for the peer. */
async function compare(page: Page, job: Job, puzzles: [string, string][]): Promise<void> {
  const solver = await loadPeer();
  const finished = puzzles.flatMap(([ours, theirs]) => {
    const timed = timePeer(solver, job, theirs);
    return timed ? [{ ours, theirs, ...timed }] : [];
  });
  const peer = finished.map(({ theirs, result, ms }) => ({
    result,
    ms: ms < SECOND_RUN_MS ? Math.min(ms, timePeer(solver, job, theirs)?.ms ?? ms) : ms,
  }));
  const texts = finished.map(({ ours }) => ours);
  const runs = { peer, native: timeNative(job, texts), wasm: await timeWasm(page, job, texts) };

  report(`Puzzles that the peer finishes, of ${puzzles.length}`, finished.length, "");
  const total = (times: number[]): number => times.reduce((sum, ms) => sum + ms, 0);
  const peerTimes = peer.map(({ ms }) => ms);
  for (const [who, run] of Object.entries(runs)) {
    const times = run.map(({ ms }) => ms);
    report(`${who}: in all`, total(times), "ms");
    report("  against the peer", total(peerTimes) / total(times), "x");
    report("  median", percentile(times, 0.5), "ms");
    report("  against the peer", percentile(peerTimes, 0.5) / percentile(times, 0.5), "x");
    report("  slowest", Math.max(...times), "ms");
    expect.soft(run.map(({ result }) => result)).toEqual(peer.map(({ result }) => result));
  }
}

test.skip(!DATA, NO_DATA);
test.skip(!ISS, "ISS doesn't name a checkout of the Interactive Sudoku Solver");

test("verdicts", async ({ page }) => {
  await compare(
    page,
    "is_unique",
    entries().map(({ input, iss }) => [input, iss]),
  );
});

test("verdicts on Mathemagic's killers", async ({ page }) => {
  const killers = (await loadPeer()).MATHEMAGIC_KILLERS;
  await compare(
    page,
    "is_unique",
    killers.map((text) => [text, text]),
  );
});

test("counts and true candidates", async ({ page }) => {
  const unique = entries().filter(({ verdict }) => verdict === "unique");
  // The peer's text spells a few rules as tables of pairs, which we don't read.
  const isRead = (text: string): boolean =>
    spawnSync(binary, ["convert", "--to", "line"], { input: text }).status === 0;
  const texts = unique.flatMap(({ iss }) => weakened(iss)).filter(isRead);
  await compare(
    page,
    "count_and_candidates",
    texts.map((text) => [text, text]),
  );
});
