// How soon the page has a hint, at every position of puzzles of every level, and a new puzzle.

import { readFileSync } from "node:fs";

import { percentile, report } from "../support/figures";
import { DATA, puzzlesOf } from "../support/data";
import { ninefold } from "../support/server";
import { expect, type Site, test } from "../support/site";

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/** Plays each puzzle to the end by hints, and reports how long they took to come. */
async function timeHints(site: Site, name: string, fragments: string[]): Promise<void> {
  const times: number[] = [];
  for (const fragment of fragments) {
    await site.visit(`/play#${fragment}`);
    await expect(site.button("Hint")).toBeEnabled();
    const each = await site.page.evaluate(async () => {
      const hint = document.querySelector(".actions .primary") as HTMLElement;
      const turn = (): Promise<unknown> => new Promise((next) => setTimeout(next));
      const times: number[] = [];
      while (document.querySelector("[data-kind=empty]")) {
        const began = performance.now();
        hint.click();
        do await turn();
        while (hint.textContent === "Hint");
        times.push(performance.now() - began);
        [1, 2, 3].forEach(() => hint.click());
        await turn();
      }
      return times;
    });
    times.push(...each);
  }
  report(`95th percentile of ${times.length} ${name} hints`, percentile(times, 0.95), "ms");
  report("  the slowest", Math.max(...times), "ms");
}

test("a classic's hints", async ({ site }) => {
  const ours = LEVELS.flatMap((level) =>
    ninefold(["generate", "--count", "4", "--level", level, "--seed", "9"]).trim().split("\n"),
  );
  const bank = DATA ? puzzlesOf("bank/even.txt").filter((_, at) => at % 20 === 0) : [];
  await timeHints(
    site,
    "classic",
    [...ours, ...bank].map((clues) => `p=${clues}`),
  );
});

test("a variant's hints", async ({ site }) => {
  test.skip(!DATA, "needs NINEFOLD_DATA");
  const rows = readFileSync(`${DATA}/graded/puzzles.tsv`, "utf8").trim().split("\n").slice(1);
  const codes = rows.filter((_, at) => at % 30 === 4).map((row) => row.split("\t")[3] ?? "");
  await timeHints(
    site,
    "variant",
    codes.map((code) => `v=${ninefold(["convert", code]).trim()}`),
  );
});

test("new puzzles", async ({ site, page }) => {
  await site.visit("/play");
  for (const kind of ["Classic", "Killer", "Jigsaw", "Diagonal", "6×6"]) {
    await page.getByLabel("Kind").selectOption(kind);
    for (const level of LEVELS) {
      await page.getByLabel("Level").selectOption(level);
      const times = await site.button("New puzzle").evaluate(async (button: HTMLElement) => {
        const times: number[] = [];
        const title = (): string | undefined => document.querySelector("h1")?.textContent;
        while (times.length < 11) {
          const [began, before] = [performance.now(), title()];
          button.click();
          while (title() === before) await new Promise((next) => setTimeout(next));
          times.push(performance.now() - began);
        }
        return times;
      });
      await expect(site.status).toContainText(`${level}, rated`, { ignoreCase: true });
      report(`Median for a new ${level} ${kind}`, percentile(times, 0.5), "ms");
    }
  }
});
