// Lighthouse with its mobile settings. It is large, so it is fetched only for this.

import { execFileSync } from "node:child_process";

import { percentile, report } from "../support/figures";
import { expect, test } from "../support/site";

const PAGES = [
  "/",
  "/play",
  "/puzzles",
  "/puzzles/1",
  "/batch",
  "/compare",
  "/techniques/x-wing",
  "/about",
];
/** The performance score follows the processor's speed of the moment. */
const RUNS = 5;
const AIM = "90";

function scores(url: string): Record<string, { score: number }> {
  const flags = ["--quiet", "--output=json", "--chrome-flags=--headless --no-sandbox"];
  const json = execFileSync("npx", ["--yes", "lighthouse@12", url, ...flags], {
    env: { ...process.env, CHROME_PATH: process.env["CHROMIUM"] },
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return (JSON.parse(json) as { categories: Record<string, { score: number }> }).categories;
}

// Lighthouse sometimes fails to record its trace, and then asks to be run again.
test.describe.configure({ retries: 3 });

for (const path of PAGES) {
  test(`Lighthouse on ${path}`, ({ server }) => {
    const runs = Array.from({ length: RUNS }, () => scores(server.url + path));
    for (const category of ["performance", "accessibility", "best-practices", "seo"]) {
      const all = runs.map((run) => (run[category]?.score ?? 0) * 100);
      expect(all).not.toContain(0);
      report(`${path}: ${category}, median of ${RUNS}`, percentile(all, 0.5), "", AIM);
      if (new Set(all).size > 1) report("  lowest", Math.min(...all), "");
    }
  });
}
