// What a page loads before it responds, and what it says when it can't.

import type { Page } from "@playwright/test";

import { keptEssentials } from "../support/offline";
import { expect, test } from "../support/site";

const LIVE_PAGES = ["/", "/play", "/compare", "/batch", "/puzzles"];
const TEXT_PAGES = ["/about", "/techniques", "/techniques/x-wing", "/offline", "/nowhere"];

/** Visits a page, and gives the URLs that it had requested when it began to respond. */
async function requestsUntilResponding(page: Page, path: string): Promise<string[]> {
  await page.addInitScript(() => {
    new MutationObserver(() => performance.mark("responding")).observe(document, {
      subtree: true,
      attributeFilter: ["data-hydrated"],
    });
  });
  await page.goto(path, { waitUntil: "networkidle" });
  await page.locator("body[data-hydrated]").waitFor();
  return page.evaluate(() => {
    const responding = performance.getEntriesByName("responding")[0]?.startTime ?? Infinity;
    const requests = performance.getEntriesByType("resource");
    return requests.filter(({ startTime }) => startTime < responding).map(({ name }) => name);
  });
}

async function expectFailure(page: Page, sentence: string): Promise<void> {
  const banner = page.locator("body[data-failed] > .banner[role=alert]");
  await expect(banner).toContainText(sentence);
  await expect(banner).toBeInViewport();
  await expect(page.locator("body")).not.toHaveAttribute("data-hydrated");
}

test("text pages request no wasm", async ({ site, page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const path of TEXT_PAGES) {
    await page.goto(path, { waitUntil: "networkidle" });
    await site.ready();
  }
  expect(requests.filter((url) => url.endsWith("boot.js"))).toHaveLength(TEXT_PAGES.length);
  expect(requests.filter((url) => /\.wasm$|ninefold\.js$/.test(url))).toEqual([]);
  site.expectErrors(/404/);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a text page registers it", async ({ site, page }) => {
    await site.visit("/techniques");
    await keptEssentials(page);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  });
});

test("the solver responds before it requests the logic or files module", async ({ page }) => {
  const requests = await requestsUntilResponding(page, "/");
  expect(requests.join()).toContain("ninefold_bg.wasm");
  expect(requests.filter((url) => /worker-(analysis|files)|play_page/.test(url))).toEqual([]);
  await expect(page.locator(".banner, body[data-failed]")).toHaveCount(0);
});

test("a page responds though no worker's code ever comes", async ({ site, page }) => {
  await page.route("**/worker*", () => {});
  await site.visit("/puzzles/1");
  await site.press("Show answer");
  await expect(site.cells("empty")).toHaveCount(0);
});

for (const path of LIVE_PAGES) {
  test(`the HTML of ${path} names its code, and no other`, async ({ page }) => {
    const requests = await requestsUntilResponding(page, path);
    const code = requests.filter((url) => /\.(js|wasm)$/.test(url) && !/\/worker[^/]*$/.test(url));
    const named = await page
      .locator("script[src], link[rel$=preload]")
      .evaluateAll((all: (HTMLScriptElement | HTMLLinkElement)[]) =>
        all.map((element) => ("src" in element ? element.src : element.href)),
      );
    // Once each, so no preload was wasted.
    expect(code.toSorted()).toEqual(named.toSorted());
    expect(named.filter((url) => url.includes("/split_"))).toHaveLength(path === "/" ? 0 : 1);
  });
}

test("a browser without WebAssembly is told so, where it matters", async ({ site, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto("/");
  await expectFailure(page, "needs WebAssembly, which this browser lacks");
  await site.visit("/about");
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("a browser without simd128 is told so", async ({ page }) => {
  await page.addInitScript(() => {
    const VECTOR_TYPE = 0x7b;
    WebAssembly.validate = (bytes) => !(bytes as Uint8Array).includes(VECTOR_TYPE);
  });
  await page.goto("/play");
  await expectFailure(page, "vector instructions");
});

for (const file of ["ninefold.js", "ninefold_bg.wasm", "split_play_page*"]) {
  test(`a page says so when ${file} can't be fetched`, async ({ site, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("/play");
    await expectFailure(page, "could not be loaded");
    site.expectErrors(/Failed to|panicked|unreachable|fetch/);
  });
}
