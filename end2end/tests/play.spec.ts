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
  await page.reload();
  await site.ready();
  await site.expectBoard(`534${puzzles.EASY.slice(3)}`);
  await expect(site.cells("entered")).toHaveCount(1);
  await expect(page.locator("#r1c4")).toHaveAccessibleName(/candidates 2 and 6$/);
  await page.getByLabel("Automatic pencil marks").check();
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
  await page.getByLabel("Automatic pencil marks").check();
  await site.press("Mark");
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
  const hint = page.locator(".actions .primary");
  while (!(await site.status.textContent())?.includes("Well done")) {
    await hint.press("Enter");
    await expect(hint).toHaveText("Hint: technique");
    await hint.evaluate((button: HTMLElement) => [1, 2, 3].forEach(() => button.click()));
  }
  expect(puzzles.solves(await site.board(), puzzles.CHAINS)).toBe(true);
});

test("a fault in the clues isn't blamed on the player", async ({ site }) => {
  await site.visit(`/play#p=${puzzles.STALLER}`);
  await expect(site.status).toContainText(/The clues have no solution.*isn't down to your entries/);
  await expect(site.button("Hint")).toBeDisabled();
});

test("a pasted puzzle starts a game, and undo returns to the last", async ({ site, page }) => {
  await site.visit(`/play#p=${puzzles.EASY}`);
  await site.paste("1234567890123");
  await expect(site.status).toContainText("can't be read");
  await site.expectBoard(puzzles.EASY);
  await site.paste(`${puzzles.ESCARGOT} Friday`);
  await site.expectBoard(puzzles.ESCARGOT);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday");
  await site.press("Undo");
  await site.expectBoard(puzzles.EASY);
});
