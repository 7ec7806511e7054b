// Seeded slips in published puzzles: how well the repairs are ranked, and how soon the page has them.

import { DATA, NO_DATA, puzzlesOf, seeded } from "../support/data";
import { percentile, report } from "../support/figures";
import { records } from "../support/server";
import { expect, test } from "../support/site";

interface Slip {
  original: string;
  typed: string;
  at: number;
}
interface Checked {
  verdict: string;
  repairs: { cell: string; puzzle: string }[];
}

const SETS = [
  "bank/sample.txt",
  "formats/norvig-easy50-zeros.txt",
  "formats/snow2005.sdm",
  "sets/norvig_10k.txt",
];
const TRIALS = 1000;
const below = seeded(9);

const put = (grid: string, at: number, digit: string): string =>
  grid.slice(0, at) + digit + grid.slice(at + 1);
const name = (at: number): string => `r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`;
const isSymmetric = (grid: string): boolean =>
  [...grid].every((digit, at) => (digit === "0") === (grid[80 - at] === "0"));

/** Each makes its slip at a clue, or gives the puzzle back if it can't be made there. */
const SLIPS: Record<string, (original: string, at: number) => Slip> = {
  "wrong digit": (original, at) => {
    const digit = ((Number(original[at]) + below(8)) % 9) + 1;
    return { original, at, typed: put(original, at, `${digit}`) };
  },
  "clue left out": (original, at) => ({
    original,
    at,
    typed: isSymmetric(original) ? put(original, at, "0") : original,
  }),
  "shifted clue": (original, from) => {
    const at = from + ([-9, -1, 1, 9][below(4)] ?? 0);
    const fits = original[at] === "0" && Math.abs((at % 9) - (from % 9)) <= 1;
    return {
      original,
      at,
      typed: fits ? put(put(original, from, "0"), at, original[from] ?? "") : original,
    };
  },
};

/** How often the slip's cell is that of the first repair, and of one of the first three. */
function reportRanks(title: string, trials: (Slip & Checked)[]): void {
  if (trials.length === 0) return;
  for (const first of [1, 3]) {
    const hits = trials.filter(({ at, repairs }) =>
      repairs.slice(0, first).some(({ cell }) => cell === name(at)),
    );
    const share = (100 * hits.length) / trials.length;
    report(`${title}: of ${trials.length}, in the first ${first}`, share, "%");
  }
}

test("finding the slip", async ({ site, page }) => {
  test.skip(!DATA, NO_DATA);
  const sample: string[] = [];
  for (const set of SETS) {
    const puzzles = puzzlesOf(set);
    for (const [kind, make] of Object.entries(SLIPS)) {
      const slips = Array.from({ length: TRIALS }, () => {
        const original = puzzles[below(puzzles.length)] ?? "";
        const clues = [...original.matchAll(/[1-9]/g)];
        return make(original, clues[below(clues.length)]?.index ?? 0);
      });
      const checked = records<Checked>(["check"], slips.map(({ typed }) => typed).join("\n"));
      // A slip that leaves one solution can't be noticed.
      const trials = slips.flatMap((slip, at) => {
        const result = checked[at];
        return result && result.verdict !== "unique" ? [{ ...slip, ...result }] : [];
      });
      if (trials.length === 0) continue;
      expect(
        trials.every(({ original, repairs }) => repairs.some(({ puzzle }) => puzzle === original)),
      ).toBe(true);
      const clashing = trials.filter(({ verdict }) => verdict === "clash");
      const unseen = trials.filter(({ verdict }) => verdict !== "clash");
      reportRanks(`${set}, ${kind}, with a clash`, clashing);
      reportRanks(`${set}, ${kind}, with no clash`, unseen);
      sample.push(...trials.slice(0, 100).map(({ typed }) => typed));
    }
  }

  await site.visit("/");
  const times = await page.evaluate(async (sample) => {
    const times: number[] = [];
    const until = async (shown: boolean): Promise<void> => {
      while (!!document.querySelector(".mend li") !== shown)
        await new Promise((next) => setTimeout(next));
    };
    for (const typed of sample) {
      location.hash = `p=${"0".repeat(81)}`;
      await until(false);
      const began = performance.now();
      location.hash = `p=${typed}`;
      await until(true);
      times.push(performance.now() - began);
    }
    return times;
  }, sample);
  report(
    `99th percentile of ${times.length} diagnoses on the page`,
    percentile(times, 0.99),
    "ms",
    "under 100",
  );
});
