import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test("the board shows before the wasm arrives, and then nothing moves", async ({ site, page }) => {
  const release = await site.holdBack("**/*.wasm");
  await page.goto("/puzzles/1", { waitUntil: "commit" });
  await expect(site.cells("fixed").first()).toBeVisible();
  await page.waitForFunction(() => document.styleSheets.length > 0);
  const places = (): Promise<string[]> =>
    page
      .locator("main :is(button, #load, [role=grid], h1, h2, .legend):not(.messages *)")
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

test("Load works before the wasm arrives, and loses no earlier board", async ({ site, page }) => {
  await site.open(puzzles.EASY);
  await page.goto("/about");
  const release = await site.holdBack("**/*.wasm");
  await page.goto("/", { waitUntil: "commit" });
  await page.waitForFunction(() => "ninefoldJobs" in globalThis);
  await page.getByRole("link", { name: "Load" }).press("Enter");
  await expect(site.cells("fixed").first()).toBeVisible();
  const first = await site.board();
  await page.keyboard.press("Enter");
  await expect.poll(() => site.board()).not.toBe(first);
  const second = await site.board();
  await page.route("**/puzzles/random", (route) => route.abort());
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText("Load needs the server");
  site.expectErrors(/Failed to load resource/);

  release();
  await site.ready();
  await expect(page).toHaveURL(/\/puzzles\/\d+$/);
  await expect(site.button("Load")).toBeFocused();
  expect(await site.board()).toBe(second);
  await page.keyboard.press("ControlOrMeta+z");
  await site.expectBoard(puzzles.EASY);
});

test("a failed early Load moves nothing, and is still told once the page is live", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const release = await site.holdBack("**/*.wasm");
  await page.route("**/puzzles/random", (route) => route.abort());
  await page.goto("/", { waitUntil: "commit" });
  await page.waitForFunction(() => "ninefoldJobs" in globalThis);
  const load = page.locator("#load");
  const place = await load.boundingBox();
  await load.click();
  await expect(site.status).toContainText("Load needs the server");
  site.expectErrors(/Failed to load resource/);
  expect(await load.boundingBox()).toEqual(place);
  release();
  await site.ready();
  await expect(site.status).toContainText("Load needs the server");
  await site.press("Load");
  await expect(site.status).toContainText("has one solution");
  await expect(site.status).not.toContainText("Load needs the server");
});

test("an early Load that is slower than the wasm is waited for", async ({ site, page }) => {
  const [releaseWasm, releasePuzzle] = [
    await site.holdBack("**/*.wasm"),
    await site.holdBack("**/puzzles/random"),
  ];
  await page.goto(`/#p=${puzzles.EASY}`, { waitUntil: "commit" });
  await page.waitForFunction(() => "ninefoldJobs" in globalThis);
  const load = page.getByRole("link", { name: "Load" });
  await load.click();
  await expect(load).toHaveAttribute("aria-busy", "true");
  const wasm = page.waitForEvent("requestfinished", (sent) => sent.url().endsWith("_bg.wasm"));
  releaseWasm();
  await wasm;
  releasePuzzle();
  await site.ready();
  expect(await site.board()).not.toBe(puzzles.EASY);
  await site.press("Solve");
  await expect(site.sentence).toBeVisible();
  await page.goBack();
  await site.expectBoard(puzzles.EASY);
});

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
