import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test("typing, undo, redo and a reload", async ({ site, page }) => {
  await site.visit("/");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.type("53 079");
  await page.keyboard.press("Backspace");
  await site.expectBoard(puzzles.starting("53007"));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("5");
  const typed = puzzles.starting("530070000000005");
  await site.expectBoard(typed);
  await page.keyboard.press("Control+z");
  await site.expectBoard(puzzles.starting("53007"));
  await site.press("Redo");
  await page.reload();
  await site.ready();
  await site.expectBoard(typed);
  await site.press("Clear");
  await site.expectBoard(puzzles.EMPTY);
  await site.press("Undo");
  await site.expectBoard(typed);
});

test("digits and undo on AZERTY and Russian keyboards", async ({ site, page }) => {
  await site.visit("/");
  const press = (key: string, code: string, ctrlKey = false): Promise<void> =>
    page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey });
  await press("&", "Digit1");
  await press("à", "Digit0");
  await press("é", "Digit2");
  await site.expectBoard(puzzles.starting("102"));
  await press("я", "KeyZ", true);
  await site.expectBoard(puzzles.starting("1"));
});

test("Space and the arrows work on a fresh page, and after a click on the pad", async ({
  site,
  page,
}) => {
  for (const path of ["/play", "/"]) {
    await site.visit(path);
    await page.keyboard.type("  3");
    await site.press("5");
    await page.keyboard.type("  7");
    await site.expectBoard(puzzles.starting("0035007"));
    await site.reload();
    await page.keyboard.press("ArrowDown");
    await expect(page.locator("#r2c1")).toBeFocused();
  }
});

test("Enter in the title saves nothing, even if it is held", async ({ site, page }) => {
  const saves: string[] = [];
  page.on("request", (request) => request.method() === "POST" && saves.push(request.url()));
  await site.visit("/");
  await page.keyboard.type("53");
  await page.getByLabel("Title (optional)").fill("Monday");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.type("4");
  await site.expectBoard(puzzles.starting("534"));
  expect(saves).toEqual([]);
});

test("a held Enter does not go on to press what takes its button's place", async ({
  site,
  page,
}) => {
  await site.visit(`/play#p=${puzzles.EASY}`);
  await site.button("Hint").focus();
  await page.keyboard.down("Enter");
  await expect(site.button("Hint: technique")).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(site.button("Hint: technique")).toBeFocused();
});

test("a title outlives the address that it came in, and goes into the link", async ({
  site,
  page,
}) => {
  const title = page.getByLabel("Title (optional)");
  await site.visit(`/#p=${puzzles.EASY}&title=Monday&credit=Ada`);
  await title.fill("Tuesday");
  await site.reload();
  await site.more("Copy link");
  await expect(page).toHaveURL(/&title=Tuesday&credit=Ada$/);
  await page.locator("#r1c3").click();
  await page.keyboard.type("4");
  await expect(title).toHaveValue("Tuesday");
});

test("a Save that gets no reply ends, and can be tried again", async ({ site, page }) => {
  await page.clock.install();
  await site.open(puzzles.EASY);
  await page.route("**/api/save_puzzle", () => {}, { times: 1 });
  await site.press("Save");
  await expect(site.status).toContainText("Saving…");
  await page.clock.fastForward(21_000);
  await expect(site.status).toContainText("hasn't answered");
  await site.press("Save");
  await expect(site.status).toContainText("Saved as");
});

test("Erase on an empty cell leaves the clue before it", async ({ site, page }) => {
  await site.visit("/");
  await page.keyboard.type("53");
  await site.press("Erase");
  await expect(site.status).toContainText("r1c3 has no clue");
  await site.expectBoard(puzzles.starting("53"));
});

test("a browser's translation leaves nothing stale", async ({ site, page }) => {
  // As a translator does, it puts an element of its own in the place of every text.
  const translate = (): Promise<void> =>
    page.evaluate(() => {
      const texts = document.evaluate(
        "//main//text()[normalize-space()][not(ancestor::*[@translate])]",
        document,
        null,
        XPathResult.ORDERED_NODE_SNAPSHOT_TYPE,
      );
      for (let at = 0; at < texts.snapshotLength; at++) {
        const text = texts.snapshotItem(at) as Text;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  await site.open(puzzles.EASY);
  await translate();
  await site.paste(`${puzzles.STALLER} Tuesday`);
  await expect(site.status).toContainText("no solution");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tuesday");
  await site.visit(`/#p=${puzzles.EASY}&move=1`);
  await expect(site.sentence).toContainText("r5c5");
  await translate();
  await site.press("Jump to end");
  await expect(site.sentence).not.toContainText("r5c5");
  await expect(site.status).toContainText("Solved");
  await expect(page.locator(".place")).toHaveText("Move 51 of 51");
});

test("a bad paste is named and keeps the board", async ({ site }) => {
  await site.open(puzzles.EASY);
  await site.paste(puzzles.ESCARGOT.slice(1));
  await expect(site.status).toContainText("80");
  await site.expectBoard(puzzles.EASY);
});

test("a link opens its puzzle, and an edit outlives it", async ({ site, page, server }) => {
  await site.visit("/");
  await site.paste(puzzles.EASY.replaceAll("0", "."));
  await site.expectBoard(puzzles.EASY);
  await site.more("Copy link");
  await expect(site.status).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${server.url}/#p=${puzzles.EASY}`);
  await page.locator("#r1c1").click();
  await page.keyboard.press("Delete");
  await page.reload();
  await site.ready();
  await site.expectBoard(`0${puzzles.EASY.slice(1)}`);
  await site.visit("/#p=123");
  await expect(site.status).toContainText("This link is broken");
});

test("a clash is marked and named, and turns Solve off", async ({ site, page }) => {
  await site.open(puzzles.CLASHING);
  await expect(site.status).toContainText("Clues clash: r1c2, r1c3 and r5c2");
  await expect(page.getByRole("gridcell", { name: "clash" })).toHaveCount(3);
  await expect(site.button("Solve")).toBeDisabled();
});

test("an unsolvable puzzle says so, and its search fails", async ({ site }) => {
  await site.open(puzzles.STALLER);
  await expect(site.status).toContainText(/no solution.*Check the entry/);
  await site.open(`532${puzzles.EASY.slice(3)}`);
  await site.press("Solve");
  await site.press("Jump to end");
  await expect(site.status).toContainText("The search failed");
});

test("with several solutions, Solve gives one of them", async ({ site }) => {
  await site.open(puzzles.starting("123"));
  await expect(site.status).toContainText("fewer than 17 clues can never be enough");
  for (const clues of [puzzles.FOUR_SOLUTIONS, puzzles.EMPTY]) {
    await site.open(clues);
    await (clues === puzzles.EMPTY ? site.more("Solve") : site.press("Solve"));
    await site.press("Jump to end");
    await expect(site.status).toContainText(/more than one solution.*Solved/);
    expect(puzzles.solves(await site.board(), clues)).toBe(true);
  }
});

test("a full grid is solved in no moves", async ({ site }) => {
  await site.open(puzzles.EASY_SOLVED);
  await site.press("Solve");
  await expect(site.status).toContainText(/has one solution.*Solved in 0 moves/);
  await expect(site.stat("solution-time")).toHaveText(/^[1-9]/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the main things are in view, and the pad types", async ({ site, page }) => {
    await site.visit("/");
    for (const thing of [page.getByRole("grid"), site.button("Load"), site.status]) {
      await expect(thing).toBeInViewport({ ratio: 1 });
    }
    await page.locator("#r1c2").tap();
    for (const key of ["4", "Skip", "7"]) {
      const box = await site.button(key).boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
      await site.button(key).tap();
    }
    await site.expectBoard(puzzles.starting("0407"));
    await site.press("Clear");
    await site.press("Paste…");
    await page.getByRole("dialog").getByRole("textbox").fill(puzzles.EASY);
    await site.press("Put on the board");
    await site.expectBoard(puzzles.EASY);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("a cell keeps the focus when the board is drawn again", async ({ site, page }) => {
  await site.visit("/");
  await page.locator("#r5c5").click();
  await expect(page.locator("#r5c5")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator("#r5c5")).toBeFocused();
});
