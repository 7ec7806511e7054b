// The main job, in a Firefox of the ordinary kind.

import { choosePhoto } from "../support/pictures";
import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

test.skip(!process.env["FIREFOX"], "FIREFOX doesn't name a browser");

test("a puzzle is loaded, watched and solved", async ({ site, page }) => {
  await site.visit("/");
  await site.press("Load");
  await expect(site.status).toContainText("has one solution");
  const clues = await site.board();
  await site.press("Solve");
  await site.press("Jump to end");
  await expect(site.status).toContainText("Solved in");
  expect(puzzles.solves(await site.board(), clues)).toBe(true);
  await expect(site.stat("solution-time")).toHaveText(/^[1-9]/);
  await site.press("See why a guess failed");
  await expect(site.sentence).toContainText("failed");
  await expect(page.getByRole("treeitem").first()).toBeVisible();
});

test("a puzzle is typed, saved and found again", async ({ site, page }) => {
  await site.visit("/");
  await page.keyboard.type(puzzles.CHAINS);
  await page.getByLabel("Title").fill("Typed in Firefox");
  await site.press("Save");
  await expect(site.status).toContainText("Saved as");
  await site.visit("/puzzles?mine=true");
  await page.getByRole("link", { name: "Typed in Firefox" }).click();
  await site.expectBoard(puzzles.CHAINS);
});

test("a photo is read, and leads to a hint", async ({ site, page }) => {
  await site.visit("/play");
  await choosePhoto(page, "newspaper.jpg");
  await site.press("Use this puzzle");
  await site.expectBoard(puzzles.EASY);
  await site.press("Hint");
  await expect(site.status).toContainText("Look at");
});
