import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test("the board shows before the wasm arrives, and then nothing moves", async ({ site, page }) => {
  let release = (): void => {};
  const held = new Promise<void>((go) => (release = go));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("/puzzles/1", { waitUntil: "commit" });
  await expect(site.cells("fixed").first()).toBeVisible();
  await page.waitForFunction(() => document.styleSheets.length > 0);
  const places = (): Promise<string[]> =>
    page
      .locator("main :is(button, [role=grid], h1, h2)")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const before = await places();
  release();
  await site.ready();
  await expect(site.stat("level")).toHaveText("Extreme");
  expect(await places()).toEqual(before);
});

test("clicks made while the page comes to life do no harm", async ({ site, page }) => {
  // One on each button between any two parts, until the page takes them.
  await page.addInitScript(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const buttons = document.querySelectorAll<HTMLElement>(".pad .digit, .actions .primary");
      buttons.forEach((button) => button.click());
      if (!sessionStorage.length) port2.postMessage(null);
    };
    port2.postMessage(null);
  });
  await site.visit("/");
  await expect(site.cells("fixed")).toHaveCount(9);
  await site.press("Clear");
  await site.expectBoard(puzzles.EMPTY);
  await site.paste(puzzles.EASY);
  await expect(site.stat("level")).toHaveText("Easy");
  await site.press("Solve");
  await expect(site.stat("moves")).toHaveText("51");
});
