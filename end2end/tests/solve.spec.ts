import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test("load, solve, legend and figures", async ({ site, page }) => {
  await site.visit("/");
  await expect(site.status).toContainText("No puzzle is loaded");
  for (const name of ["solution-time", "moves", "animation-time"]) {
    await expect(site.stat(name)).toHaveText("–");
  }
  const loaded = new Set([puzzles.EMPTY]);
  while (loaded.size <= 12) {
    const before = await site.board();
    await site.press("Load");
    await expect.poll(() => site.board()).not.toBe(before);
    expect(loaded).not.toContain(await site.board());
    loaded.add(await site.board());
  }
  const clues = await site.board();
  await expect(site.status).toContainText("has one solution");
  await site.press("Solve");
  await site.press("Jump to end");
  await expect(site.status).toContainText("Solved in");
  expect(puzzles.solves(await site.board(), clues)).toBe(true);
  await expect(site.stat("solution-time")).toHaveText(/^[1-9][\d.]* (µs|ms)$/);
  await expect(page.getByLabel("Legend")).toContainText(/Fixed.*Forced.*Guessed/);
  await expect(page.getByLabel("Other symbols")).toContainText("This move");
});

test("each strategy gives its counts in the browser", async ({ site }) => {
  const expected = {
    backtracking: ["0", "8,969", "8,911", "58"],
    "fewest-candidates": ["195", "22", "12", "10"],
    "most-crowded": ["1,246", "164", "155", "10"],
    "hidden-singles": ["359", "43", "37", "8"],
  };
  await site.open(puzzles.ESCARGOT);
  await site.press("Solve");
  for (const [strategy, counts] of Object.entries(expected)) {
    await site.choose(strategy);
    for (const [index, name] of ["forced", "guesses", "backtracks", "depth"].entries()) {
      await expect(site.stat(name)).toHaveText(counts[index] ?? "");
    }
    await expect(site.stat("animation-time")).toHaveText("30.0 s");
  }
});

test("playback follows the clock and the speed", async ({ site, page }) => {
  await page.clock.install();
  await site.open(puzzles.EASY);
  await page.clock.pauseAt(Date.now() + 60_000);
  await site.press("Solve");
  await expect(site.stat("animation-time")).toHaveText("10.2 s");
  await page.clock.runFor(4100);
  await expect(site.cells("forced")).toHaveCount(20);
  await page.getByLabel("Speed").fill("0");
  await expect(site.stat("animation-time")).toHaveText("51.0 s");
  await page.clock.runFor(3000);
  await expect(site.cells("forced")).toHaveCount(23);
  await page.getByLabel("Speed").fill("100");
  await page.clock.runFor(1000);
  await site.expectBoard(puzzles.EASY_SOLVED);
});

test("stepping shows guesses, dead ends and backtracks", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site.open(puzzles.EASY, "backtracking");
  await site.press("Solve");
  await expect(site.status).toContainText("Paused");
  for (let move = 0; move < 6; move++) await site.press("Step forward");
  await expect(site.sentence).toContainText(
    "The guess 9 in r1c8 failed: it left nothing to fit r1c9",
  );
  await expect(site.cells("guessed")).toHaveCount(4);
  await site.press("Step back");
  await expect(page.locator("#r1c9")).toHaveAccessibleName(/dead end/);
  await expect(site.sentence).toContainText("Nothing fits r1c9: a dead end.");
  await expect(site.cells("guessed")).toHaveCount(5);
  await site.more("Solve");
  await site.expectBoard(puzzles.EASY);
});

test("138 million moves, with no request to the server but for code", async ({ site, context }) => {
  await site.visit("/");
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await site.paste(puzzles.ANTI_BACKTRACKING);
  await site.expectBoard(puzzles.ANTI_BACKTRACKING);
  await site.choose("backtracking");
  await site.press("Solve");
  await expect(site.stat("moves")).toHaveText("138,350,568", { timeout: 90_000 });
  await site.press("Jump to end");
  await expect(site.status).toContainText("Solved in 138,350,568 moves");
  await site.more("Show answer");
  await expect(site.cells("answer")).toHaveCount(64);
  expect(requests.filter((url) => !/^blob:|\/assets\//.test(url))).toEqual([]);
});

test("a paused run outlives the site's menu, Back and a reload", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await site.open(puzzles.ESCARGOT);
  await site.press("Solve");
  await site.press("Next dead end");
  await expect(site.sentence).toContainText("a dead end");
  const place = (await page.locator(".place").textContent()) ?? "";
  await site.press("Menu");
  await page.keyboard.press("Escape");
  await expect(site.sentence).toBeVisible();
  await site.visit("/about");
  await page.goBack();
  await expect(page.locator(".place")).toHaveText(place);
  await site.press("Edit clues");
  await site.reload();
  await expect(page.locator(".solver")).toHaveAttribute("data-state", "puzzle");
});

test("Cancel, Clear, Load and Edit clues each end a search", async ({ site }) => {
  const endings = [
    () => site.press("Cancel"),
    () => site.more("Clear"),
    () => site.press("Load"),
    () => site.press("Edit clues"),
  ];
  await site.visit("/");
  for (const end of endings) {
    await site.paste(puzzles.STALLER);
    await site.expectBoard(puzzles.STALLER);
    await site.choose("backtracking");
    await site.press("Solve");
    await expect(site.status).toContainText(/Searching…[1-9][\d,]+ moves so far/);
    await end();
    await expect(site.button("Cancel")).toBeHidden();
    await expect(site.stat("moves")).toHaveText("–");
  }
});

test("past the budget it stops and still gives the answer", async ({ site }) => {
  await site.open(puzzles.OVER_BUDGET, "backtracking");
  await site.press("Solve");
  await expect(site.status).toContainText("budget of 500 million moves", { timeout: 100_000 });
  expect(puzzles.solves(await site.board(), puzzles.OVER_BUDGET)).toBe(true);
});
