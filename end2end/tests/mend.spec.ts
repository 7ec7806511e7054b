import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test("a mistyped clue is named, mended in a click, and undone", async ({ site, page }) => {
  const typed = `${puzzles.EASY.slice(0, 80)}4`;
  await site.open(typed);
  await expect(page.getByRole("region", { name: "What is wrong" })).toContainText(
    "Check r9c9: with a 9 there",
  );
  await expect(page.locator("#r9c9")).toHaveAccessibleName(/suspect/);
  await site.expectBoard(typed);
  await site.press("Put 9 in r9c9");
  await site.expectBoard(puzzles.EASY);
  await expect(site.status).toContainText("has one solution");
  await expect(page.getByRole("region", { name: "What is wrong" })).toBeHidden();
  await site.press("Undo");
  await site.expectBoard(typed);
});

test("a slip that isn't among the likeliest is still named", async ({ site, page }) => {
  await site.open(`1${puzzles.EASY.slice(1)}`);
  await expect(page.getByText("Less likely: r1c1 and r5c9.")).toBeVisible();
  await site.open(puzzles.EASY);
  await expect(page.getByText("Less likely")).toBeHidden();
});

test("with no single repair, the clues that conflict are marked", async ({ site, page }) => {
  await site.open(puzzles.STALLER);
  await expect(page.getByRole("region", { name: "What is wrong" })).toContainText(
    /No single edit.*can't all be right/,
  );
  await expect(page.getByRole("gridcell", { name: "suspect" }).first()).toBeVisible();
});

test("several solutions are counted and stepped through", async ({ site, page }) => {
  await site.open(puzzles.FOUR_SOLUTIONS);
  await expect(page.getByText("It has 4 solutions")).toBeVisible();
  const seen = new Set([puzzles.FOUR_SOLUTIONS]);
  for (let place = 1; place <= 4; place++) {
    await site.press("Next solution");
    await expect.poll(async () => seen.add(await site.board()).size).toBe(place + 1);
    expect(puzzles.solves(await site.board(), puzzles.FOUR_SOLUTIONS)).toBe(true);
  }
  await expect(site.button("Next solution")).toBeDisabled();
  const [, first = "", ...others] = seen;
  const differing = [...first].filter((digit, at) => others.some((other) => other[at] !== digit));
  await expect(page.getByRole("gridcell", { name: /answer, (differs|suspect)/ })).toHaveCount(
    differing.length,
  );
});
