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
  await expect(page.getByText("Does your source have 9 in r9c9?")).toBeVisible();
  await site.press("Yes, it does");
  await expect(page.getByRole("region", { name: "What is wrong" })).toBeHidden();
  await site.press("Edit clues");
  await site.press("Undo");
  await site.expectBoard(typed);
});

test("a double tap on a repair doesn't confirm it", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await site.open(`${puzzles.EASY.slice(0, 80)}4`);
  await page.locator(".chosen button").first().dblclick({ delay: 60 });
  await site.press("No, take it back");
  await site.expectBoard(`${puzzles.EASY.slice(0, 80)}4`);
});

test("Solve keeps the advice, and the failed search names the suspect", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site.open(`${puzzles.EASY.slice(0, 80)}4`);
  const advice = page.locator(".chosen p");
  const sentence = (await advice.textContent()) ?? "";
  await site.press("Solve");
  await expect(site.status).toContainText("Paused");
  await expect(advice).toBeVisible();
  await site.press("Jump to end");
  await expect(site.sentence).toContainText(`so a clue is wrong. ${sentence}`);
  await page.locator(".chosen button").first().click();
  await expect(site.status).toContainText("has one solution");
});

test("clues that are still being typed aren't called missing", async ({ site, page }) => {
  await site.visit("/");
  await page.keyboard.type(puzzles.FOUR_SOLUTIONS.slice(0, 80));
  await expect(site.status).toContainText("clues so far");
  await expect(page.getByRole("gridcell", { name: /suspect|differs/ })).toHaveCount(0);
  await site.press("That's all the clues");
  await expect(page.getByText(/It has \d+ solutions/)).toBeVisible();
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
