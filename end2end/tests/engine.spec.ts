// The wasm paths give the native engine's answers, which the core's tests hold to the plain solver's.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import type { Page } from "@playwright/test";

import { DATA, NO_DATA, puzzlesOf, seeded } from "../support/data";
import { disguised, loadEngines, sparse } from "../support/engine";
import * as puzzles from "../support/puzzles";
import { records } from "../support/server";
import { expect, test } from "../support/site";

const VERDICTS = ["unique", "multiple", "none", "clash"];

async function expectAgreement(page: Page, grids: string[], withPage = true): Promise<void> {
  const native = records<{ verdict: string; solution: string | null }>(["solve"], grids.join("\n"));
  const expected = native.map(
    ({ verdict, solution }) => `${VERDICTS.indexOf(verdict)}${solution ?? puzzles.EMPTY}`,
  );
  const firstWrong = await page.evaluate(
    ([digits, expected, withPage]) => {
      const [cells, answers] = [engines.bytes(digits), engines.bytes(expected)];
      const paths = [
        engines.worker.solveAll,
        engines.worker.solveEach,
        ...(withPage ? [engines.page.solveEach] : []),
      ];
      return paths
        .map((solve) => solve(cells))
        .map((got) => answers.findIndex((byte, at) => byte !== got[at]));
    },
    [grids.join(""), expected.join(""), withPage] as const,
  );
  expect(Math.max(...firstWrong)).toBe(-1);
}

test.beforeEach(async ({ site, page }) => {
  await site.visit("/");
  await loadEngines(page);
});

test("mixed batches of any size", async ({ page }) => {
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
      page,
      Array.from({ length }, () => disguised(kinds[below(8)] ?? sparse(below), below)),
    );
  }
});

test("the public sets and their exact counts", async ({ site, page }) => {
  test.skip(!DATA, NO_DATA);
  test.slow();
  for (const set of readdirSync(join(DATA ?? "", "sets"))) {
    await expectAgreement(page, puzzlesOf(`sets/${set}`), set !== "hardest11plus.txt");
  }
  const counted = readFileSync(join(DATA ?? "", "sets/tdoku_test.txt"), "utf8");
  for (const [, clues = "", count] of counted.matchAll(/^([\d.]{81}):(\d\d+|[2-9])/gm)) {
    await site.open(clues.replaceAll(".", "0"));
    await expect(
      page.getByText(`It has ${Number(count).toLocaleString("en")} solutions`),
    ).toBeVisible();
  }
});
