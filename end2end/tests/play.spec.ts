import { expectEntered, finishByHints, setSwitch, write } from "../support/player";
import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test.beforeEach(({ site }) => site.visit(`/play#p=${puzzles.EASY}`));

test("entries and marks stay apart from the clues, and survive a reload", async ({
  site,
  page,
}) => {
  await page.locator("#r1c2").click();
  await page.keyboard.type("9");
  await expect(site.status).toContainText("r1c2 is a clue");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("4");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("m269");
  await site.press("Undo");
  await site.reload();
  await site.expectBoard(`534${puzzles.EASY.slice(3)}`);
  await expect(site.cells("entered")).toHaveCount(1);
  await expect(page.locator("#r1c4")).toHaveAccessibleName(/candidates 2 and 6$/);
  await setSwitch(site, "Automatic pencil marks");
  await expect(page.locator("#r1c6")).toHaveAccessibleName(/candidates 2, 6 and 8$/);
});

test("checks and hints name a slip, and give nothing else away", async ({ site, page }) => {
  const cell = page.locator("#r1c3");
  await cell.click();
  await site.press("5");
  await expect(site.status).toContainText(/The clues have one solution.*Your entries clash/);
  await site.press("1");
  for (const button of ["Check cell", "Check all", "Hint"]) {
    await site.press(button);
    await expect(site.status).toContainText("Your digit in r1c3 is wrong.");
    await expect(cell).toHaveAccessibleName(/wrong/);
  }
  await site.press("4");
  await site.press("Check all");
  await expect(site.status).toContainText("Your digit in r1c3 is right.");

  await site.press("Erase");
  await setSwitch(site, "Automatic pencil marks");
  await site.press("Centre");
  await site.press("4");
  await site.press("Hint");
  await expect(site.status).toContainText("You struck out the right candidate in r1c3");
  await site.expectBoard(puzzles.EASY);
});

test("hints come in three stages, and lead to the end", async ({ site, page }) => {
  await site.press("Hint");
  await expect(site.status).toHaveText(/solution\.Look at box \d\.$/);
  await site.press("Hint: technique");
  await expect(site.status).toContainText(/Hidden single\. Look at/);
  await site.expectBoard(puzzles.EASY);
  await site.press("Hint: the step");
  await expect(site.status).toContainText("only one place for");
  await site.press("Cancel hint");
  await site.expectBoard(puzzles.EASY);

  await site.visit(`/play#p=${puzzles.CHAINS}`);
  await site.expectBoard(puzzles.CHAINS);
  await finishByHints(site);
  expect(puzzles.solves(await site.board(), puzzles.CHAINS)).toBe(true);
  await expect(site.cells("entered")).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Solved" })).toContainText(/Time.*Hints.*Level/);
  await site.press("Next puzzle");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Extreme puzzle");
});

test("a fault in the clues isn't blamed on the player", async ({ site }) => {
  await site.visit(`/play#p=${puzzles.STALLER}`);
  await expect(site.status).toContainText(/The clues have no solution.*yours aren't the cause/);
  await expect(site.button("Hint")).toBeDisabled();
});

test("a paste starts a game, with its digits and marks", async ({ site, page }) => {
  await site.paste("1234567890123");
  await expect(site.status).toContainText("can't be read");
  await site.expectBoard(puzzles.EASY);
  await site.paste(`${puzzles.ESCARGOT} Friday`);
  await site.expectBoard(puzzles.ESCARGOT);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday");

  const cells = [...puzzles.EASY];
  cells.splice(2, 2, "u4", "26");
  const rows = Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9).join(" "));
  await site.paste(rows.join("\n"));
  await expectEntered(site, "4");
  await expect(page.locator("#r1c4")).toHaveAccessibleName(/candidates 2 and 6$/);
});

test("a link holds the position", async ({ site, page }) => {
  await write(site, "r1c3", "4");
  await write(site, "r1c4", "c26");
  await site.more("Copy link");
  await expect(site.status).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await site.visit("/about");
  await page.evaluate(() => localStorage.clear());
  await site.visit(link);
  await expectEntered(site, "4");
  await expect(page.locator("#r1c4")).toHaveAccessibleName(/candidates 2 and 6$/);
  await site.visit(link.slice(0, -5));
  await expect(site.status).toContainText("its pencil marks are cut short");
});

test("a position is typed in, and the marks are asked about once", async ({ site, page }) => {
  await site.press("Enter my own position");
  await page.keyboard.type(puzzles.ESCARGOT);
  await site.press("Next: my digits");
  await write(site, "r1c2", "6");
  await site.press("Next: my marks");
  await write(site, "r1c3", "248");
  await site.press("Start playing");
  await site.press("Hint");
  await expect(site.button("Hint")).toBeDisabled();
  await expect(site.button("Hint")).toBeFocused();
  await site.press("Yes, they're complete");
  await expect(site.status).toContainText("Look at");
  await site.reload();
  await site.press("Hint");
  await expect(site.status).toContainText("Look at");
  await expectEntered(site, "6");
  await expect(page.locator("#r1c3")).toHaveAccessibleName(/candidates 2, 4 and 8/);
});

test("the menu's Play offers the solver's puzzle", async ({ site, page }) => {
  await write(site, "r1c3", "4");
  await site.visit("/");
  await page.keyboard.type(puzzles.ESCARGOT);
  await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Play" }).click();
  await expectEntered(site, "4");
  await site.press("Play the solver's puzzle");
  await site.expectBoard(puzzles.ESCARGOT);
});

test("several cells are chosen by a drag or the keys", async ({ page }) => {
  const selected = page.getByRole("gridcell", { selected: true });
  await page.locator("#r2c2").dragTo(page.locator("#r2c3"));
  await expect(selected).toHaveCount(2);
  await page.keyboard.press("Shift+Digit7");
  await expect(page.locator("#r2c2")).toHaveAccessibleName(/corner marks 7/);
  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.type("v2");
  await expect(page.getByRole("gridcell", { name: /colour 2/ })).toHaveCount(3);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("taps gather cells, and let them go", async ({ site, page }) => {
    await site.press("Select several cells");
    for (const cell of ["r9c1", "r9c2", "r9c3", "r9c2"]) await page.locator(`#${cell}`).tap();
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(2);
  });
});

test("digit first, the counts and the timer, as they were set", async ({ site, page }) => {
  for (const label of ["Digit first", "Show a timer"]) await setSwitch(site, label);
  await site.reload();
  await site.press("4");
  await page.locator("#r1c3").click();
  await expectEntered(site, "4");
  await expect(site.button("4")).toHaveAccessibleDescription("6 left");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await site.press("Pause");
  await site.expectBoard(puzzles.EMPTY);
  await site.press("Resume");
  await expectEntered(site, "4");
});

test("the daily puzzle goes by the date, and its day is shown done", async ({ site, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 23, 30));
  await site.reload();
  const dailies = page.getByRole("region", { name: "Daily puzzles" });
  await dailies.getByRole("button", { name: "Easy new" }).click();
  await site.expectBoard(
    "607090320300000001010403000100004987004319600259600004000801070700000006031070208",
  );
  await finishByHints(site);
  await expect(site.button("Easy done")).toBeVisible();
  await expect(site.button("25 December 2026: 1 done")).toBeVisible();
});
