import * as puzzles from "../support/puzzles";
import { ninefold, records } from "../support/server";
import { expect, pressEnter, test } from "../support/site";

interface Explained {
  rating: number;
  level: string;
  steps: { technique: string; text: string; proof?: { text: string }[] }[];
}

function explain(clues: string): Explained {
  const [explained] = records<Explained>(["explain", "--order", "familiar", clues]);
  if (!explained) throw new Error("explain printed nothing");
  return explained;
}

test("Like a person plays the command line's steps, and tells a chain link by link", async ({
  site,
  page,
}) => {
  const { rating, steps } = explain(puzzles.CHAINS);
  await site.open(puzzles.CHAINS, "logic");
  await expect(site.status).toContainText(`Extreme, rated ${rating.toFixed(1)}`);
  await site.press("Solve");
  await site.press("Jump to end");
  await expect(site.status).toContainText(`Solved in ${steps.length} steps.`);
  expect(puzzles.solves(await site.board(), puzzles.CHAINS)).toBe(true);

  const at = steps.findIndex(({ proof }) => proof);
  const { technique = "", text = "a chain", proof = [] } = steps[at] ?? {};
  await page.getByLabel("Timeline").fill(`${at + 1}`);
  await expect(site.sentence).toContainText(text);
  const address = (await page.locator(".sentence a").getAttribute("href")) ?? "";
  const drawn = page.locator(".board path:is(.true, .false, .weak, .strong):not(.faint)");
  await expect(drawn).toHaveCount(0);
  for (const [place, statement] of proof.entries()) {
    await site.press(place === 0 ? "Why?" : "Next");
    await expect(site.sentence).toContainText(statement.text);
  }
  await expect(drawn).toHaveCount(4);
  await expect(site.button("Next")).toBeDisabled();

  await site.visit(address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(technique);
  await page.locator("label:visible", { hasText: "Why?" }).click();
  await expect(page.locator(".frame:visible")).toContainText("Suppose that");
});

test("a hint's chain is told one statement at a time", async ({ site, page }) => {
  await site.visit(`/play#p=${puzzles.CHAINS}`);
  const hint = page.locator(".actions .primary");
  for (const { proof } of explain(puzzles.CHAINS).steps) {
    for (const label of ["Hint: technique", "Hint: the step", "Take the step"]) {
      await pressEnter(hint);
      await expect(hint).toHaveText(label);
    }
    if (proof) break;
    await pressEnter(hint);
  }
  await site.press("Why?");
  await expect(site.status).toContainText(/^r\dc\d.*Suppose that/);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("a double tap in a dialog doesn't reach the game behind it", async ({ site, page }) => {
    await site.visit(`/play#p=${puzzles.CHAINS}`);
    await page.locator("#r1c1").click();
    await site.more("Why can't this be…");
    const four = page.getByRole("dialog").getByRole("button", { name: "4" });
    await four.hover();
    const { x = 0, y = 0 } = (await four.boundingBox()) ?? {};
    await page.touchscreen.tap(x + 20, y + 20);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(site.status).toContainText("r1c1");
    await expect(page.locator("#r1c1")).toHaveAttribute("aria-selected", "true");
  });
});

test("the path is a list to choose from, with singles folded", async ({ site, page }) => {
  const { steps } = explain(puzzles.CHAINS);
  await site.visit(`/#p=${puzzles.CHAINS}&strategy=logic&move=0`);
  const path = page.getByRole("region", { name: "The solution path" });
  const rows = path.getByRole("list").getByRole("button");
  await expect(rows.first()).toContainText(/\d+ singles/);
  const { technique = "", text = "a chain" } = steps.find(({ proof }) => proof) ?? {};
  await rows.filter({ hasText: technique }).first().click();
  await expect(site.sentence).toContainText(text);
  await expect(rows.and(page.locator("[aria-current]"))).toContainText(technique);
});

test("the board lists every step, and says why a cell can't be a digit", async ({ site, page }) => {
  await site.visit(`/play#p=${puzzles.CHAINS}`);
  await site.more("Every step here…");
  await page.getByText(/^Hidden single: /).click();
  await site.press("r2c3 is 9.");
  await expect(site.status).toContainText("only one place for 9");
  await page.locator("#r2c3").click();
  await site.more("Why can't this be…");
  await page.getByRole("dialog").getByRole("button", { name: "2" }).click();
  await expect(site.status).toContainText("r2c3 can't be 2");
});

test("Like a person waits at a step beyond singles", async ({ site, page }) => {
  await page.clock.install();
  await site.open(puzzles.CHAINS, "logic");
  await site.press("Solve");
  await expect(site.status).toContainText("Playing");
  await page.clock.runFor(120_000);
  await expect(site.status).toContainText("Press Play to go on");
  const isSingle = /single$|^Last empty cell$/;
  const hard = explain(puzzles.CHAINS).steps.find(({ technique }) => !isSingle.test(technique));
  await expect(site.sentence).toContainText(hard?.text ?? "a step beyond singles");
});

test("beyond the techniques, the page says so, and nested chains finish the job", async ({
  site,
  page,
}) => {
  await site.open(puzzles.ESCARGOT, "logic");
  await expect(site.stat("rating")).toHaveText(/ or more$/);
  await site.press("Solve");
  await site.press("Jump to end");
  await expect(site.status).toContainText("by trial and error");
  await expect(site.cells("guessed")).toHaveCount(Number(await site.stat("guesses").textContent()));

  await site.press("Use nested chains");
  await expect(site.stat("guesses")).toHaveText("0");
  await page
    .getByRole("region", { name: "The solution path" })
    .getByText(/^Nested/)
    .first()
    .click();
  await site.press("Why?");
  while (!(await site.button("Open").isVisible())) await site.press("Next");
  const outer = (await site.sentence.textContent()) ?? "";
  await site.press("Open");
  await expect(site.sentence).toContainText("Suppose that");
  await site.press("Close");
  await expect(site.sentence).toHaveText(outer);
});

test("Rate exactly can be cancelled, and gives the command's deep rating", async ({ site }) => {
  const monster = puzzles.EASTER_MONSTER;
  await site.open(monster);
  await site.press("Rate exactly");
  await expect(site.status).toContainText("candidates left");
  await pressEnter(site.button("Cancel"));
  await expect(site.stat("rating")).toHaveText(/ or more$/);
  await pressEnter(site.button("Rate exactly"));
  const [rated] = records<Explained>(["rate", "--deep", monster]);
  await expect(site.stat("rating")).toHaveText(`${rated?.rating}`, { timeout: 60_000 });
  await site.reload();
  await expect(site.stat("rating")).toHaveText(`${rated?.rating}`);
});

test("Practise opens a puzzle at the moment that needs the technique", async ({ site, page }) => {
  await site.visit(`/play#p=${puzzles.EASY}`);
  await page.goto("/techniques");
  await page.getByRole("link", { name: "Practise: W-Wing" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice: W-Wing");
  for (const stage of ["Hint", "Hint: technique"]) await pressEnter(site.button(stage));
  await expect(site.status).toContainText("W-Wing");
  await page.goBack();
  await expect(page).toHaveURL("/techniques");
});

test("New puzzle is the command's for its seed, and Load keeps to the level", async ({
  site,
  page,
}) => {
  await site.visit("/");
  for (const level of ["Easy", "Hard", "Extreme"]) {
    await site.chooseNext("Level", level, "New puzzle");
    const heading = page.getByRole("heading", { level: 1 });
    await expect(heading).toContainText(`${level} puzzle`);
    const seed = (await heading.textContent())?.split(" ").pop() ?? "";
    await site.expectBoard(
      ninefold(["generate", "--level", level.toLowerCase(), "--seed", seed]).trim(),
    );
    await site.press("Load");
    await expect(heading).not.toContainText(`${level} puzzle`);
    await expect(site.stat("level")).toHaveText(level);
  }
});

test("a save is rated, and the library filters and sorts", async ({ site, page, request }) => {
  await request.post("/api/save_puzzle", { form: { clues: puzzles.CHAINS, title: "Chained" } });
  const listed = async (): Promise<unknown> =>
    (await request.get("/api/list_puzzles?q=chained&level=extreme")).json();
  await expect
    .poll(listed)
    .toMatchObject({ puzzles: [{ rating: explain(puzzles.CHAINS).rating }] });
  expect((await request.get("/api/random_puzzle?level=impossible")).status()).toBe(400);

  await site.visit("/puzzles");
  await page.getByRole("link", { name: "Hard", exact: true }).click();
  await expect(page).toHaveURL(/level=hard/);
  await page.getByLabel("Order").selectOption("Easiest first");
  await expect(page).toHaveURL(/level=hard&sort=easiest/);
  await expect(page.getByRole("listitem").first()).toContainText("Hard 3.0");
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page.getByLabel("Shelves").locator("[aria-current]")).toHaveText("Hard");
  await expect(page.getByRole("listitem").filter({ hasText: /Hard [34]\.\d/ })).toHaveCount(24);
});

test("on paper there is only the puzzle, with its solution if asked", async ({ site, page }) => {
  await site.open(puzzles.EASY);
  await site.more("Print…");
  await page.getByLabel("With its solution").check();
  await page.emulateMedia({ media: "print" });
  const clues = puzzles.EASY.replaceAll("0", "");
  const answer = [...puzzles.EASY_SOLVED].filter((_, cell) => puzzles.EASY[cell] === "0").join("");
  await expect(page.locator("svg:visible text")).toHaveText([clues, clues, answer]);
  await expect(page.getByRole("button")).toHaveCount(0);
});
