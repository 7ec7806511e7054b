// How soon the page has a hint, at every position of puzzles of every level, and a new puzzle.

import { percentile, report } from "../support/figures";
import { DATA, puzzlesOf } from "../support/data";
import { ninefold } from "../support/server";
import { expect, test } from "../support/site";

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

test("hints", async ({ site, page }) => {
  const ours = LEVELS.flatMap((level) =>
    ninefold(["generate", "--count", "4", "--level", level, "--seed", "9"]).trim().split("\n"),
  );
  const bank = DATA ? puzzlesOf("bank/even.txt").filter((_, at) => at % 20 === 0) : [];
  const times: number[] = [];
  for (const clues of [...ours, ...bank]) {
    await site.visit(`/play#p=${clues}`);
    await site.expectBoard(clues);
    const each = await page.evaluate(async () => {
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
  report(`95th percentile of ${times.length} hints`, percentile(times, 0.95), "ms", "under 100");
  report("  the slowest", Math.max(...times), "ms");
});

test("new puzzles", async ({ site, page }) => {
  await site.visit("/");
  for (const level of LEVELS) {
    await page.getByLabel("Level").selectOption(level);
    const times = await page.evaluate(async () => {
      const times: number[] = [];
      const title = (): string | undefined => document.querySelector("h1")?.textContent;
      while (times.length < 21) {
        const [began, before] = [performance.now(), title()];
        document.querySelector<HTMLElement>(".supply > button")?.click();
        while (title() === before) await new Promise((next) => setTimeout(next));
        times.push(performance.now() - began);
      }
      return times;
    });
    await expect(site.stat("level")).toHaveText(level, { ignoreCase: true });
    report(`Median for a new ${level} puzzle`, percentile(times, 0.5), "ms");
  }
});
