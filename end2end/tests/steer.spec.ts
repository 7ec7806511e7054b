// Steering a search: choosing its guesses, hiding what is coming, and mixing a strategy.

import * as puzzles from "../support/puzzles";
import { records } from "../support/server";
import { expect, type Site, test } from "../support/site";

interface Traced {
  moves: number;
  move_list: { kind: string; cell: string; digit: number }[];
}

const KILLER =
  "sudoku4:/killer:3:r1c1r1c2/killer:7:r1c3r1c4/killer:7:r2c1r2c2/killer:3:r2c3r2c4/thermo:r3c1r4c1";
const STARTER = "080094607000020000507000100026000070000507000050000930002000309000010000905870040";

function trace(puzzle: string, ...flags: string[]): Traced {
  return records<Traced>(["trace", "--moves", ...flags, "-"], puzzle)[0] as Traced;
}

async function guess(site: Site, cell: string, digit: number): Promise<void> {
  await expect(site.status).toContainText(/Your guess|Guess again/);
  await site.page.locator(`#${cell}`).click();
  await site.page.getByRole("group", { name: "Your guess" }).getByText(`${digit}`).click();
  await expect(site.page).toHaveURL(new RegExp(`${cell}-${digit}&move`));
}

for (const [kind, puzzle, strategy] of [
  ["p", STARTER, "most-crowded"],
  ["v", KILLER, "hidden-singles"],
] as const) {
  test(`a person steers #${kind}= to its end, and a link replays their run`, async ({
    site,
    page,
  }) => {
    const { moves, move_list } = trace(puzzle, "--strategy", strategy);
    const guesses = move_list.filter((move) => move.kind === "guess");
    expect(guesses.length).toBeGreaterThan(0);
    await site.visit(`/#${kind}=${puzzle}`);
    await site.tick("You choose the guess");
    await site.press("Solve");
    for (const { cell, digit } of guesses) {
      await expect(site.stat("solution-time")).toHaveText("–");
      await guess(site, cell, digit);
      await page.getByLabel("Speed").fill("100");
    }
    const comparison = page.getByRole("region", { name: "Your moves" });
    const others = ["hidden-singles", "most-crowded", "fewest-candidates", "backtracking"];
    const counts = [moves, ...others.map((name) => trace(puzzle, "--strategy", name).moves)];
    await expect(comparison.locator("dd")).toHaveText(counts.map((it) => it.toLocaleString("en")));
    await expect(page.getByRole("treeitem").first()).toBeVisible();

    const board = await site.board();
    await site.reload();
    await site.expectBoard(board);
    await site.press("Undo my guess");
    await expect(site.status).toContainText(/Your guess|Guess again/);
  });
}

test("a link with a guess that isn't open says so", async ({ site }) => {
  await site.visit(`/#p=${puzzles.ESCARGOT}&guesses=r1c2-5.r1c3-5`);
  await expect(site.status).toContainText("guess 2 of this run isn't open");
});

test("with what is coming hidden, the tree and the figures stop at the present move", async ({
  site,
  page,
}) => {
  await site.visit(`/#p=${puzzles.ESCARGOT}&move=2`);
  await site.tick("Hide what is coming");
  const nodes = page.getByRole("treeitem");
  await expect(nodes).toHaveCount(3);
  await expect(nodes.and(page.locator(".failed"))).toHaveCount(0);
  await expect(page.locator(".overview .failed:not(.cut)")).toHaveAttribute("d", "");
  await expect(page.locator("main")).not.toContainText("1,565");
  await site.press("Next dead end");
  await site.press("Step forward");
  await expect(nodes.and(page.locator(".failed"))).toHaveCount(1);
  await site.reload();
  await expect(page.locator(".place")).toHaveText("Move 39");
  await expect(site.stat("moves")).toHaveText("39");
});

test("a mix of choices goes to the pseudo-code, the link and the race", async ({ site, page }) => {
  const flags = ["--cell-order", "fewest-candidates", "--value-order", "least-constraining"];
  const moves = trace(puzzles.ESCARGOT, ...flags).moves.toLocaleString("en");
  await site.visit(`/#p=${puzzles.ESCARGOT}&move=1&code=1&heat=1`);
  await page.locator(".panel").getByLabel("Speed").fill("0");
  await site.press("Options");
  await page.getByLabel("Cell", { exact: true }).selectOption("Fewest candidates");
  await expect(page.getByLabel("Strategy")).toHaveValue("fewest-candidates");
  await page.getByLabel("Digit", { exact: true }).selectOption("Least constraining");
  await expect(page.getByLabel("Strategy")).toHaveValue("custom");
  await expect(site.stat("moves")).toHaveText(moves);
  await expect(page.locator(".panel .speed")).toContainText("1/s");
  await expect(page.locator(".code")).toContainText("least constraining first");
  await page.keyboard.press("Escape");

  await site.press("Pause");
  await expect(page).toHaveURL(/value-order=least-constraining.*&heat=1&code=1/);
  await site.reload();
  await expect(site.stat("moves")).toHaveText(moves);
  await site.more("Compare strategies");
  await expect(page.getByRole("region", { name: "Your mix" })).toContainText(`Solved: ${moves}`);
});
