// From choosing a picture to seeing its board, and the size of the code that reads it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import type { Page } from "@playwright/test";

import { DATA, NO_DATA } from "../support/data";
import { percentile, report } from "../support/figures";
import { choosePhoto, enlarged } from "../support/pictures";
import { test } from "../support/site";

/** One picture in so many is also timed at 12 megapixels. */
const ENLARGED_EVERY = 8;

/** In milliseconds. */
async function timed(page: Page, picture: Buffer): Promise<number> {
  await page.evaluate(() =>
    addEventListener("change", () => performance.mark("chosen"), { capture: true, once: true }),
  );
  await choosePhoto(page, picture);
  const time = await page.waitForFunction(
    () =>
      document.querySelector(".review :is(.pair, polygon)") &&
      performance.measure("reading", "chosen").duration,
  );
  await page.keyboard.press("Escape");
  return Number(await time.jsonValue());
}

for (const set of ["photos", "pictures"])
  test(`reading the ${set}`, async ({ site, page }) => {
    test.skip(!DATA, NO_DATA);
    const folder = join(DATA ?? "", set);
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
    const pictures = names.filter((name) => /\.(jpe?g|png|webp)$/.test(name));
    const [plain, large]: [number[], number[]] = [[], []];
    await site.visit("/");
    for (const [at, name] of pictures.entries()) {
      const picture = readFileSync(join(folder, name));
      plain.push(await timed(page, picture));
      if (at % ENLARGED_EVERY === 0) large.push(await timed(page, await enlarged(page, picture)));
    }
    report(`Median of ${plain.length} pictures`, percentile(plain, 0.5), "ms", "under 1500");
    report("  the slowest", Math.max(...plain), "ms");
    report(`Median of ${large.length} at 12 megapixels`, percentile(large, 0.5), "ms");

    const files = await page.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
        .filter(({ name }) => name.includes("worker-vision"))
        .map(({ encodedBodySize, decodedBodySize }) => ({ encodedBodySize, decodedBodySize })),
    );
    const total = (size: keyof (typeof files)[number]): number =>
      files.reduce((sum, file) => sum + file[size], 0) / 1000;
    report("The worker with its weights, as sent", total("encodedBodySize"), "kB", "at most 450");
    report("  unpacked", total("decodedBodySize"), "kB");
  });
