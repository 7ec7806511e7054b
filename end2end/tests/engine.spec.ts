// The engine as wasm gives the native engine's answers, which the core's tests hold to the scalar
// solver's.

import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { DATA, NO_DATA, puzzlesOf, seeded } from "../support/data";
import { disguised, sparse } from "../support/grids";
import * as puzzles from "../support/puzzles";
import { records } from "../support/server";
import { expect, type Site, test } from "../support/site";

/** Checks the grids on the Batch page, and compares its download with `ninefold solve`. */
async function expectAgreement(site: Site, grids: string[]): Promise<void> {
  const native = records<{ verdict: string; solution: string | null }>(["solve"], grids.join("\n"));
  const name = `${randomUUID()}.txt`;
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(grids.join("\n")) };
  await site.page.getByLabel("Open file…").setInputFiles(file);
  await expect(site.status).toHaveText(new RegExp(`^Checked .* in ${name}`), { timeout: 120_000 });
  const rows = (await site.download("Download results")).toString().trimEnd().split("\r\n");
  const answers = rows.slice(1).map((row) => row.replaceAll("'", "").split(",").slice(2, 4).join());
  const firstWrong = native.findIndex(
    ({ verdict, solution }, at) => answers[at] !== `${verdict},${solution ?? ""}`,
  );
  expect(firstWrong, `${grids[firstWrong] ?? ""} gave ${answers[firstWrong] ?? ""}`).toBe(-1);
}

test.beforeEach(({ site }) => site.visit("/batch"));

test("mixed batches of any size", async ({ site }) => {
  const below = seeded(3);
  const kinds = [
    puzzles.EASY,
    puzzles.ESCARGOT,
    puzzles.STALLER,
    puzzles.CLASHING,
    puzzles.FOUR_SOLUTIONS,
  ];
  for (const length of [1, 2, 3, 4, 5, 7, 8, 9, 13, 127, 128, 129, 3000]) {
    await expectAgreement(
      site,
      Array.from({ length }, () => disguised(kinds[below(8)] ?? sparse(below), below)),
    );
  }
});

test("the public sets and their exact counts", async ({ site, page }) => {
  test.skip(!DATA, NO_DATA);
  test.slow();
  for (const set of readdirSync(join(DATA ?? "", "sets"))) {
    await expectAgreement(site, puzzlesOf(`sets/${set}`));
  }
  const counted = readFileSync(join(DATA ?? "", "sets/tdoku_test.txt"), "utf8");
  for (const [, clues = "", count] of counted.matchAll(/^([\d.]{81}):(\d\d+|[2-9])/gm)) {
    await site.open(clues.replaceAll(".", "0"));
    await expect(
      page.getByText(`It has ${Number(count).toLocaleString("en")} solutions`),
    ).toBeVisible();
  }
});
