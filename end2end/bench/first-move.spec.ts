// From opening `/` to the first animated move, on the slow phone that Lighthouse assumes.

import { percentile, report } from "../support/figures";
import { test } from "../support/site";

const RUNS = 5;
const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };
const BYTES_A_SECOND = (1600 * 1024) / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND / 2,
};
const PROCESSOR_SLOWDOWN = 4;

/** Runs in the page. It presses Load and then Solve, each in the first frame that allows it. */
function pressAtOnce(): void {
  const waiting = ["Load", "Solve"];
  const look = (): void => {
    const usable = ".actions > .primary:not(:disabled, [aria-disabled])";
    const controls = document.querySelectorAll<HTMLElement>(usable);
    const next = [...controls].find((control) => control.textContent === waiting[0]);
    // A person takes a moment to see the page, and its first script has run by then.
    if (next && document.readyState !== "loading" && performance.now() > 1000) {
      waiting.shift();
      next.click();
    }
    const place = document.querySelector(".place")?.textContent ?? "";
    if (/Move [1-9]/.test(place)) performance.mark("moved");
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

test("the first move", async ({ browser, server }) => {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", NETWORK);
    await session.send("Emulation.setCPUThrottlingRate", { rate: PROCESSOR_SLOWDOWN });
    await page.addInitScript(pressAtOnce);
    await page.goto(server.url, { waitUntil: "commit" });
    const moved = (): number | undefined => performance.getEntriesByName("moved")[0]?.startTime;
    const time = await page.waitForFunction(moved, null, { polling: 500, timeout: 60_000 });
    times.push((await time.jsonValue()) ?? NaN);
    await page.close();
  }
  report(`Until the first move, median of ${RUNS}`, percentile(times, 0.5) / 1000, "s");
});
