// Hints, proofs and levels for killers and other variants.

import { ninefold, records } from "../support/server";
import { expect, pressEnter, type Site, test } from "../support/site";

const generated = (...flags: string[]): string =>
  ninefold(["generate", "--seed", "1", ...flags]).trim();

const KILLER = generated("--kind", "killer", "--level", "medium");
const JIGSAW = generated("--kind", "jigsaw", "--size", "6", "--level", "easy");

/** Takes a hint through its stages, up to the whole step. */
async function showHint(site: Site): Promise<void> {
  for (const stage of ["Hint", "Hint: technique", "Hint: the step"]) {
    await pressEnter(site.button(stage));
  }
}

test("a killer is played to the end by hints, and a 45 shows its area and its arithmetic", async ({
  site,
  page,
}) => {
  await site.visit(`/play#v=${KILLER}`);
  await expect(site.status).toContainText("Medium, rated");
  const said: string[] = [];
  while ((await site.board()).includes("0")) {
    await showHint(site);
    await expect(site.button("Take the step")).toBeVisible();
    said.push(await site.status.innerText());
    if (said.at(-1)?.includes("Rule of 45"))
      await expect(page.getByText("Its rule")).toBeAttached();
    await pressEnter(site.button("Take the step"));
  }
  await expect(page.getByRole("region", { name: "Solved" })).toContainText("Medium");
  expect(said.join("\n")).toMatch(/Rule of 45.*totals? .*45.* − /);
  expect(said.join("\n")).not.toContain("Trial and error");
});

test("a killer lists every step, and says why a cell can't be a digit", async ({ site, page }) => {
  await site.visit(
    "/play#v=sudoku4:/killer:3:r1c1r1c2/killer:9:r1c3r1c4r2c4/killer:5:r2c1r3c1/killer:5:r2c2r2c3/killer:4:r4c1/killer:5:r3c2r3c3/killer:5:r4c2r4c3/killer:4:r3c4r4c4",
  );
  await expect(site.status).toContainText("Easy, rated");
  await site.press("Combinations");
  await expect(site.status).toContainText("holds 1+2");
  await site.more("Every step here…");
  await page.getByText(/^Cage combinations: /).click();
  await site.press("r1c1 and r1c2 can only be 1 or 2.");
  await expect(site.status).toContainText("The cage of 3 at r1c1 must be 1+2.");
  await site.more("Why can't this be…");
  await expect(page.locator(".why-not button")).toHaveCount(4);
  await page.getByRole("dialog").getByRole("button", { name: "3" }).click();
  await expect(site.status).toContainText("1+2");
});

test("the solver rates a killer, and solves it like a person", async ({ site }) => {
  const [{ rating } = { rating: 0 }] = records<{ rating: number }>(["rate", KILLER]);
  await site.visit(`/#v=${KILLER}`);
  await expect(site.stat("rating")).toHaveText(rating.toFixed(1));
  await site.visit(`/#v=${KILLER}&strategy=logic&move=1`);
  await site.reload();
  await expect(site.sentence).toContainText("cage");
  await site.press("Jump to end");
  await expect(site.status).toContainText("Solved");
  expect(await site.board()).not.toContain("0");
});

test("a link to logic on a killer with no solution says that it needs one", async ({ site }) => {
  await site.visit("/#v=sudoku4:/killer:3:r1c1r1c2/killer:4:r1c3r1c4&strategy=logic&move=1");
  await expect(site.status).toContainText("Logic needs a puzzle that has a solution.");
});

test("the daily killer opens, and a new puzzle has the kind and level asked for", async ({
  site,
  page,
}) => {
  await site.visit("/play");
  await page.getByRole("button", { name: "Killer new" }).click();
  await expect(page.getByLabel("Title")).toHaveValue(/^Killer daily/);
  await page.getByLabel("Kind").selectOption("Jigsaw");
  await page.getByLabel("Level").selectOption("hard");
  await site.press("New puzzle");
  await expect(page.getByLabel("Title")).toHaveValue(/^Hard jigsaw/);
  await expect(site.status).toContainText("Hard, rated");
});

test("the index leads to a technique, whose practice needs it after a reload too", async ({
  site,
  page,
}) => {
  await page.goto("/techniques");
  const index = page.getByRole("navigation", { name: "Index of techniques" });
  await index.getByText("Killers").click();
  await index.getByRole("link", { name: "Innies and outies" }).click();
  await expect(page.getByRole("heading", { name: "Innies and outies" })).toBeInViewport();
  await page.getByRole("link", { name: "Practise: Innies and outies" }).click();
  await expect(site.status).toContainText("Look for this technique here");
  await site.reload();
  await showHint(site);
  await expect(site.status).toContainText("Innies and outies");
});

test("the library, a batch and a booklet give a variant's level", async ({ site, page }) => {
  await site.visit("/puzzles?kind=killer");
  await page.getByRole("link", { name: "Easy", exact: true }).click();
  await expect(site.status).toHaveText("10 puzzles.");
  await site.visit("/batch");
  await site.openFile([KILLER, JIGSAW].join("\n"));
  await site.press("Rate them");
  await expect(page.locator("main")).toContainText(/medium/i);
  await site.visit("/print");
  await site.paste(KILLER);
  await expect(page.locator(".leaves")).toContainText("Medium");
});
