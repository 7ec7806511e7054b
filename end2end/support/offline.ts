import { expect, type Page } from "@playwright/test";

/** In milliseconds. The server works out each technique's example when it is first asked for. */
const KEEPING_TIME = 90_000;

/** Waits until the service worker has the code, and the pages that respond. */
export async function keptEssentials(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

export function keptPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const names = await caches.keys();
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map((request) => new URL(request.url).pathname);
  });
}

/** Waits until it has the text pages too: About, the index of techniques, and all that it lists. */
export async function keptEverything(page: Page, except?: string): Promise<void> {
  await keptEssentials(page);
  const missing = async (): Promise<string[]> => {
    const index = await page.evaluate(async () => (await caches.match("/techniques"))?.text());
    const techniques = index?.match(/(?<=href=")\/techniques\/[^"#]+/g) ?? ["the techniques"];
    const kept = await keptPaths(page);
    return ["/about", ...techniques].filter((path) => path !== except && !kept.includes(path));
  };
  await expect.poll(missing, { timeout: KEEPING_TIME }).toEqual([]);
}
