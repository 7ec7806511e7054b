// Lighthouse with its mobile settings. It is large, so it is fetched only for this.

import { execFileSync } from "node:child_process";

import { report } from "../support/figures";
import { expect, test } from "../support/site";

test("Lighthouse", ({ server }) => {
  for (const path of ["/", "/play", "/puzzles", "/puzzles/1", "/batch", "/compare", "/about"]) {
    const args = [
      "--yes",
      "lighthouse@12",
      server.url + path,
      "--quiet",
      "--output=json",
      "--chrome-flags=--headless --no-sandbox",
    ];
    const env = { ...process.env, CHROME_PATH: process.env["CHROMIUM"] };
    const json = execFileSync("npx", args, { env, encoding: "utf8", maxBuffer: 1 << 28 });
    const { categories } = JSON.parse(json) as { categories: Record<string, { score: number }> };
    expect(Object.keys(categories)).toHaveLength(4);
    for (const [name, { score }] of Object.entries(categories))
      report(`${path}: ${name}`, score * 100, "", "95");
  }
});
