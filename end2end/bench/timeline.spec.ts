// `backtracking` on the anti-backtracking puzzle: indexing, seeking, playback and memory.

import { readFileSync } from "node:fs";

import type { Browser, Page } from "@playwright/test";

import { percentile, report } from "../support/figures";
import { ANTI_BACKTRACKING } from "../support/puzzles";
import { ninefold } from "../support/server";
import { expect, test } from "../support/site";

const MOVES = 138_350_568;

/** Milliseconds from doing `action` to the first frame painted with `text` in the move counter. */
function timeUntil(page: Page, action: "solve" | number, text: string): Promise<number> {
  return page.evaluate(
    async ([action, text]) => {
      const began = performance.now();
      const timeline = document.querySelector("#timeline") as HTMLInputElement;
      if (action === "solve") document.querySelector<HTMLElement>(".actions .primary")?.click();
      else timeline.valueAsNumber = action;
      if (action !== "solve") timeline.dispatchEvent(new Event("input", { bubbles: true }));
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(".place")?.textContent.includes(text));
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - began;
    },
    [action, text] as const,
  );
}

/** The gaps between frames, and the main thread's tasks over 50 ms, until playback ends or 4 s pass. */
function watchFrames(page: Page): Promise<{ gaps: number[]; longTasks: number }> {
  return page.evaluate(async () => {
    let longTasks = 0;
    const observer = new PerformanceObserver((list) => (longTasks += list.getEntries().length));
    observer.observe({ type: "longtask" });
    document.querySelector<HTMLElement>("[aria-label=Play]")?.click();
    const times = [await new Promise(requestAnimationFrame)];
    do times.push(await new Promise(requestAnimationFrame));
    while (document.querySelector("[aria-label=Pause]") && times.length < 240);
    observer.disconnect();
    return { gaps: times.slice(1).map((time, at) => time - (times[at] ?? 0)), longTasks };
  });
}

/** The private memory of the renderer, which holds both page and worker. Linux only. */
async function rendererMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return Math.max(...sizes.map(Number)) / 1024;
}

test("the longest classic run", async ({ site, page, browser }) => {
  const trace = ninefold(["trace", "--json", "--strategy", "backtracking", ANTI_BACKTRACKING]);
  const native = (JSON.parse(trace) as { seconds: number }).seconds;
  await site.open(ANTI_BACKTRACKING, "backtracking");
  const indexed = (await timeUntil(page, "solve", "of 138,350,568")) / 1000;
  report("Indexing the run", indexed, "s", "under 10");
  report("  against the native search", indexed / native, "x", "under 2");

  const seeks: number[] = [];
  for (let round = 1; round <= 100; round++) {
    const move = (round * 85_505_353) % MOVES;
    seeks.push(await timeUntil(page, move, `Move ${move.toLocaleString("en")} of`));
  }
  report("Slowest of 100 seeks, to the painted board", Math.max(...seeks), "ms", "under 100");

  let memory = await rendererMegabytes(browser);
  for (const view of ["board and tree", "with candidates and heat"]) {
    for (const label of ["Candidates", "Heat map"]) {
      await site.tick(label, view.includes("heat"));
    }
    for (const dial of ["0", "25", "50", "82", "100"]) {
      await page.getByLabel("Speed").fill(dial);
      await timeUntil(page, 1_000_000, "Move 1,000,000 of");
      const { gaps, longTasks } = await watchFrames(page);
      expect(gaps.length).toBeGreaterThan(5);
      report(
        `95th percentile frame: ${view}, speed ${dial}`,
        percentile(gaps, 0.95),
        "ms",
        "under 20",
      );
      if (longTasks > 0) report("  tasks over 50 ms", longTasks, "", "none");
      memory = Math.max(memory, await rendererMegabytes(browser));
    }
  }
  report("Page and worker, at most", memory, "MB", "under 150");
});
