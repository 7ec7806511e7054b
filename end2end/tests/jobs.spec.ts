// The workers behind a page: fetched once, tried again after a failure, and ended when cancelled.

import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

const SEARCHING = /[1-9][\d,]+ moves so far/;

test("a worker is tried again if it could not be fetched", async ({ site, page }) => {
  await page.route("**/worker-search_bg.wasm", (route) => route.abort());
  await site.open(puzzles.EASY);
  await site.press("Solve");
  await expect(page.getByText("could not be fetched")).toBeVisible();
  await page.unrouteAll();
  await site.press("Solve");
  await expect(site.stat("moves")).toHaveText("51");
  site.expectErrors(/Failed to (load resource|fetch)/);
});

test("a run plays without the dialogs' code, which is tried again", async ({ site, page }) => {
  await page.route("**/split_on_demand.wasm", (route) => route.abort());
  await site.open(puzzles.EASY);
  await site.press("Solve");
  await expect(site.stat("moves")).toHaveText("51");
  await site.more("Export…");
  await expect(page.getByText("could not be fetched")).toBeVisible();
  await page.unrouteAll();
  await site.more("Export…");
  await expect(page.getByRole("dialog")).toBeVisible();
  site.expectErrors(/Failed to (load resource|fetch)/);
});

test("a crash is shown, and the next job starts afresh", async ({ site, page }) => {
  await site.open(puzzles.EASY);
  await expect(site.stat("level")).toHaveText("Easy");
  // The next call is garbled on its way to the worker.
  await page.evaluate(() => {
    const NO_SUCH_CALL = 99;
    const ports = MessagePort.prototype;
    const original = Object.getOwnPropertyDescriptor(ports, "postMessage") ?? {};
    ports.postMessage = function (this: MessagePort): void {
      Object.defineProperty(ports, "postMessage", original);
      this.postMessage(Uint8Array.of(NO_SUCH_CALL));
    };
  });
  await site.press("Solve");
  await expect(page.getByText("stopped unexpectedly")).toBeVisible();
  await site.press("Solve");
  await expect(site.stat("moves")).toHaveText("51");
  site.expectErrors(/can't read this call/);
});

test("a long search holds up no other job", async ({ site, page }) => {
  await site.open(puzzles.OVER_BUDGET, "backtracking");
  await site.press("Solve");
  await expect(site.status).toContainText(SEARCHING);
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  // This worker never answers again.
  await page.workers()[names.indexOf("search")]?.evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  await site.paste(puzzles.EASY);
  await expect(site.stat("level")).toHaveText("Easy");
  await site.press("Solve");
  await expect(site.stat("moves")).toHaveText("8,365");
});

test("a cancelled job's worker ends, and the next needs no network", async ({
  site,
  page,
  server,
  context,
}) => {
  await site.open(puzzles.OVER_BUDGET, "backtracking");
  await site.press("Solve");
  await expect(site.status).toContainText(SEARCHING);
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  const searching = page.workers()[names.indexOf("search")];
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await server.stop();

  await site.press("Cancel");
  expect(searching).toBeDefined();
  await expect.poll(() => page.workers().some((worker) => worker === searching)).toBe(false);
  await site.press("Solve");
  await expect(site.status).toContainText(SEARCHING);
});
