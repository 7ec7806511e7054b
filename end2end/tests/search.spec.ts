import * as puzzles from "../support/puzzles";
import { ninefold } from "../support/server";
import { expect, test } from "../support/site";

function boardAt(move: number | string, strategy = "most-crowded"): string {
  const args = ["trace", "--json", "--strategy", strategy, "--at", `${move}`, puzzles.ESCARGOT];
  return (JSON.parse(ninefold(args)) as { board: string }).board;
}

test("dragging the timeline gives the command line's boards", async ({ site, page }) => {
  await site.visit(`/#p=${puzzles.ESCARGOT}&strategy=backtracking&move=9000`);
  await site.expectBoard(boardAt(9000, "backtracking"));
  const timeline = page.getByLabel("Timeline");
  const box = (await timeline.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.mouse.move(box.x + box.width / 2, box.y + 10);
  await page.mouse.down();
  for (const share of [0.8, 0.15]) {
    await page.mouse.move(box.x + box.width * share, box.y + 10, { steps: 8 });
    const move = Number(await timeline.inputValue());
    expect(move / 17_880).toBeCloseTo(share, 1);
    await site.expectBoard(boardAt(move, "backtracking"));
  }
  await page.mouse.up();
  await site.more("Copy link");
  await expect(page).toHaveURL(
    new RegExp(`strategy=backtracking&move=${await timeline.inputValue()}$`),
  );
});

test("keys and jumps drive the timeline", async ({ site, page }) => {
  const place = page.locator(".place");
  await site.open(puzzles.ESCARGOT);
  await site.press("Solve");
  await expect(site.status).toContainText("Playing");
  await page.keyboard.press("Space");
  await expect(site.status).toContainText("Paused");
  const stops = { End: "1,565", ArrowLeft: "1,564", Home: "0", ArrowRight: "1" };
  for (const [key, move] of Object.entries(stops)) {
    await page.keyboard.press(key);
    await expect(place).toHaveText(`Move ${move} of 1,565`);
  }
  await site.press("Previous dead end");
  await expect(site.status).toContainText("no dead end before");
  await site.press("Next dead end");
  await expect(page.locator("#r8c5")).toHaveAccessibleName(/dead end/);
  // One cause for each digit, unless it is the cell that was just filled.
  await expect(page.locator(".board .cause")).toHaveAttribute("d", /^(M[^M]+){8,9}$/);
  await site.press("Next guess");
  await expect(site.sentence).toContainText("Guess 8 in r3c1");

  await site.tick("Candidates");
  await expect(page.locator("#r8c5")).toHaveAccessibleName(/candidates 1, 3, 6 and 9/);
  await site.tick("Heat map");
  await expect(page.locator(".board .heat").first()).toBeVisible();
  await expect(page.getByLabel("Other symbols")).toContainText(/Rewritten.*Candidates/);
});

test("during a run, no key or tap changes a clue", async ({ site, page }) => {
  await site.visit(`/#p=${puzzles.EASY}&move=0`);
  await expect(site.status).toContainText("Paused");
  await page.locator("#r1c1").click();
  for (const key of ["0", "Backspace", "Delete", "7", "Control+z", "Space"])
    await page.keyboard.press(key);
  await expect(site.status).toContainText("Playing");
  await page.keyboard.press("Escape");
  await site.expectBoard(puzzles.EASY);
});

test("a backtrack unwinds, unless motion is reduced", async ({ site, page }) => {
  await site.visit(`/#p=${puzzles.ESCARGOT}&move=0`);
  await site.press("Next dead end");
  await expect(site.sentence).toContainText("Nothing fits r8c5");
  await site.press("Step forward");
  await expect(site.sentence).toContainText("failed");
  const unwound = page.locator(".board .unwound");
  await expect(unwound.last()).toHaveCSS("animation-name", "unwind");
  const delays = await unwound.evaluateAll((all) =>
    all.map((it) => parseFloat(getComputedStyle(it).animationDelay)),
  );
  expect(new Set(delays).size).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(unwound.last()).toHaveCSS("animation-name", "none");
});

test("a name lights its cell", async ({ site, page }) => {
  await site.visit(`/#p=${puzzles.EASY}&move=1`);
  await site.sentence.getByText("r5c5").hover();
  await expect(page.locator(".lit")).toHaveId("r5c5");
});

test("the overview has every guess, and a click on it goes there", async ({ site, page }) => {
  await site.visit(`/#p=${puzzles.ESCARGOT}&move=0`);
  const overview = page.getByRole("img", { name: "Overview of the whole tree" });
  await expect(overview.locator(".failed:not(.cut)")).toHaveAttribute("d", /^(M[^M]+){155}$/);
  await overview.click();
  await expect(site.sentence).toContainText("Guess");
});

test("choosing a node moves the board there", async ({ site, page }) => {
  await site.visit(`/#p=${puzzles.ESCARGOT}&move=0`);
  const chosen = page.getByRole("treeitem", { selected: true });
  await expect(chosen).toHaveAccessibleName("Clues, 1,565 moves");
  await page.getByRole("treeitem", { name: "r1c2 = 2" }).click();
  await site.expectBoard(boardAt(1));
  await expect(chosen).toHaveAccessibleName(/r1c2 = 2, [\d,]+ moves, failed/);

  await page.keyboard.press("ArrowDown");
  await expect(chosen).toHaveAccessibleName(/r1c2 = 5/);
  await expect(chosen).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("ArrowRight");
  await expect(chosen).toHaveAttribute("aria-level", "3");
  await site.expectBoard(boardAt((await chosen.getAttribute("id"))?.slice(5) ?? ""));

  const folded = page.getByRole("treeitem", { name: "r1c2 = 2" });
  await expect(folded).toHaveAttribute("aria-expanded", "false");
  await folded.getByTitle("Open").click();
  await expect(folded).toHaveAttribute("aria-expanded", "true");
});

test("the race opens on the anti-backtracking puzzle", async ({ site, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await site.visit("/compare");
  const lane = (name: string) => page.getByRole("region", { name, exact: true });
  await expect(async () => {
    await page.clock.runFor(500);
    await expect(lane("Fewest candidates")).toContainText("Solved: 57,349", { timeout: 300 });
  }).toPass();
  await expect(lane("Hidden singles")).toContainText("Solved: 64 moves");
  await expect(lane("Backtracking")).toContainText("Running");
  await site.press("Skip ahead");
  await expect(site.status).toHaveText(
    "Hidden singles needs 64 moves to solve it, and Backtracking needs 138,350,568: 2,161,728 times as many.",
    { timeout: 90_000 },
  );
  await expect(site.button("Skip ahead")).toBeDisabled();
  await expect(site.button("Skip ahead")).toBeFocused();
  const csv = (await site.download("Export CSV")).toString();
  expect(csv).toMatch(/^most-crowded,Solved,3652,2427,618,607,15,0\.\d+\r$/m);
});

test("a typed puzzle comes to the race in one click", async ({ site, page }) => {
  await site.open(puzzles.ESCARGOT);
  await site.more("Compare strategies");
  await expect(site.status).toContainText("Fewest candidates needs 229 moves");
  await page.getByRole("checkbox", { name: "Fewest candidates" }).uncheck();
  await expect(site.status).toContainText("Hidden singles needs 439 moves");
  await expect(page.getByRole("row")).toHaveCount(4);
  await page.getByLabel("Puzzle").selectOption("Wikipedia example");
  await expect(site.status).toContainText("Most crowded and Hidden singles tie at 51 moves");
  await expect(page).toHaveURL(new RegExp(`#p=${puzzles.EASY}`));
  await site.visit(`/compare#p=${puzzles.CLASHING}`);
  await expect(site.status).toContainText("No search can start");
});
