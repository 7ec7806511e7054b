// What the server sends, headers and all, for a first visit and for the next.

import { report } from "../support/figures";
import { Meter } from "../support/meter";
import { keptEverything } from "../support/offline";
import { test } from "../support/site";

const PAGES = ["/", "/play", "/compare", "/batch", "/puzzles", "/about"];

for (const path of PAGES) {
  test(`until ${path} responds`, async ({ site, page, server }) => {
    // What a page fetches in idle time comes after it responds, and is not counted.
    await page.addInitScript(() => (globalThis.requestIdleCallback = () => 0));
    const meter = new Meter(server.url);
    let files = 0;
    page.on("request", () => files++);
    await site.visit((await meter.start()) + path);
    const target = path === "/" ? "at most 400 kB in 15 files" : "";
    report(`Until ${path} responds, in ${files} files`, meter.read(), "kB", target);
    meter.stop();
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("all that is kept, and a second visit", async ({ site, page, server }) => {
    const meter = new Meter(server.url);
    const url = await meter.start();
    await site.visit(url);
    await keptEverything(page);
    report("A first visit, with all that is kept for offline use", meter.read(), "kB");
    await site.visit(url);
    report("A second visit", meter.read(), "kB");
    meter.stop();
  });
});
