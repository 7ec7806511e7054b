import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test("the board shows before the wasm arrives, and then nothing moves", async ({ site, page }) => {
  const release = await site.holdBack("**/*.wasm");
  await page.goto("/puzzles/1", { waitUntil: "commit" });
  await expect(site.cells("fixed").first()).toBeVisible();
  await page.waitForFunction(() => document.styleSheets.length > 0);
  const places = (): Promise<string[]> =>
    page
      .locator("main :is(button, [role=grid], h1, h2):not(.messages *)")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const before = await places();
  release();
  await site.ready();
  await expect(site.stat("level")).toHaveText("Extreme");
  expect(await places()).toEqual(before);
});

for (const path of ["/", "/play", "/compare", "/batch"]) {
  test(`until ${path} is live, its controls are visibly off`, async ({ site, page }) => {
    const release = await site.holdBack("**/*.wasm");
    await page.goto(path, { waitUntil: "commit" });
    await expect(page.locator("main :disabled").first()).toBeAttached();
    const usable = page.locator("main :is(button, input, select):enabled");
    await expect(usable).toHaveCount(0);
    release();
    await site.ready();
    await expect(usable.first()).toBeAttached();
  });
}

test("an order chosen in the library before it is live is honoured", async ({ site, page }) => {
  const release = await site.holdBack("**/*.wasm");
  await page.goto("/puzzles", { waitUntil: "commit" });
  await page.getByLabel("Order").selectOption("easiest");
  release();
  await expect(page).toHaveURL(/sort=easiest/);
  await expect(page.getByRole("listitem").filter({ hasText: /Easy 1\./ })).toHaveCount(24);
});

test("a slow Load shows, and never replaces what is typed meanwhile", async ({ site, page }) => {
  await site.visit("/");
  const release = await site.holdBack("**/api/random_puzzle*");
  await site.press("Load");
  await expect(site.status).toContainText("Loading a puzzle");
  await expect(site.button("Load")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.type("5");
  await expect(site.status).toContainText("was dropped");
  release();
  await page.waitForLoadState("networkidle");
  await page.keyboard.type("3");
  await site.expectBoard(puzzles.starting("53"));
});
