// No game, and no board of the solver's, is lost.

import { expectEntered, finishByHints, newTab, write } from "../support/player";
import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

const EASY = `/play#p=${puzzles.EASY}`;
const ESCARGOT = `/play#p=${puzzles.ESCARGOT}`;

test("two tabs on one game stay in step", async ({ site, context }) => {
  await site.visit(EASY);
  const second = await newTab(context, EASY);
  await write(second, "r1c3", "4");
  await expectEntered(site, "4");
  await write(site, "r1c4", "6");
  await expectEntered(second, "46");
  await write(second, "r1c6", "8");
  await second.page.close();
  await site.reload();
  await expectEntered(site, "468");
});

test("three games in three tabs are each as they were left", async ({ site, context }) => {
  await site.visit(EASY);
  await write(site, "r1c3", "4");
  const second = await newTab(context, ESCARGOT);
  await write(second, "r1c2", "6");
  const third = await newTab(context, `/play#p=${puzzles.CHAINS}`);
  await write(third, "r1c1", "2");
  for (const [tab, digit] of [
    [site, "4"],
    [second, "6"],
    [third, "2"],
  ] as const) {
    await tab.reload();
    await expectEntered(tab, digit);
    await expect(
      tab.page.getByRole("region", { name: "Under way" }).getByRole("listitem"),
    ).toHaveCount(3);
  }
});

test("Back comes to the game as it is now", async ({ site, page, context }) => {
  await site.visit(EASY);
  await site.visit("/about");
  await write(await newTab(context, EASY), "r1c3", "4");
  await page.goBack();
  await site.ready();
  await write(site, "r1c4", "6");
  await expectEntered(site, "46");
});

test("Back returns to the game before", async ({ site, page }) => {
  await site.visit(EASY);
  await write(site, "r1c3", "4");
  await site.paste(puzzles.ESCARGOT);
  await site.expectBoard(puzzles.ESCARGOT);
  await page.goBack();
  await expectEntered(site, "4");
});

test("a corrected clue keeps the player's digits", async ({ site }) => {
  await site.visit(`${EASY.slice(0, -1)}4`);
  await write(site, "r1c3", "4");
  await site.more("Edit the clues");
  await write(site, "r9c9", "9");
  await site.press("Done");
  await site.reload();
  await expect(site.status).toContainText("one solution");
  await expectEntered(site, "4");
});

test("a mend in the solver is offered on Back, and an old address never undoes it", async ({
  site,
  page,
}) => {
  const mend = async (): Promise<void> => {
    await page.getByRole("link", { name: "Mend it in the solver." }).click();
    await page.locator("body[data-hydrated] [data-state]").waitFor();
    await write(site, "r9c9", "9");
    await site.expectBoard(puzzles.EASY);
  };
  await site.visit(`${EASY.slice(0, -1)}4`);
  await write(site, "r1c3", "4");
  await mend();
  await page.goBack();
  await expect(site.status).toContainText("You have changed r9c9 in the solver.");
  await site.press("Change it here too");
  await expect(site.status).toContainText("corrected");
  await site.press("Undo");

  await mend();
  await page.getByRole("link", { name: "Play, with hints" }).click();
  await expect(site.status).toContainText("your digits and marks are kept");
  await write(site, "r1c4", "6");
  await page.goBack();
  await page.goBack();
  await expect(site.status).toContainText("here is your game as it stands");
  await site.expectBoard(`5346${puzzles.EASY.slice(4)}`);
});

test("a hint offers to erase just the wrong digit of a position", async ({ site }) => {
  await site.visit(`${EASY}&e=${puzzles.starting("004208")}`);
  await site.press("Hint");
  await site.press("Erase that digit");
  await expectEntered(site, "48");
});

test("after midnight, today's puzzle is the new day's, and its link earns the tick", async ({
  site,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 24, 23, 59));
  await site.visit("/play");
  await page.clock.setFixedTime(new Date(2026, 11, 25, 0, 1));
  await site.press("Today's puzzle");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Easy daily, 25 December 2026");
  const clues = await site.board();
  await expect(site.button("Easy new")).toBeVisible();
  await site.visit("/about");
  await page.evaluate(() => localStorage.clear());

  await site.visit(`/play#p=${clues}`);
  await finishByHints(site);
  await expect(site.button("Easy done")).toBeVisible();
  await site.press("Remove");
  await site.reload();
  await expect(site.button("Easy done")).toBeVisible();
});

test("a file takes the games to another browser", async ({ site, page, browser, baseURL }) => {
  await site.visit(EASY);
  await write(site, "r1c3", "4");
  await site.visit(ESCARGOT);
  await site.expectBoard(puzzles.ESCARGOT);
  const buffer = await site.download("Save games to a file");
  await page.close();

  const other = await newTab(
    await browser.newContext({ baseURL, serviceWorkers: "block" }),
    "/play",
  );
  const file = { name: "games.json", mimeType: "application/json", buffer };
  await other.page.getByLabel("Bring games from a file…").setInputFiles(file);
  await expect(other.status).toContainText("2 new");
  await other.page.getByRole("button", { name: /1 of 51 filled/ }).click();
  await expectEntered(other, "4");
  await other.page.context().close();
});

test("a double tap removes one game, and it can be put back", async ({ site, page }) => {
  await site.visit(EASY);
  await site.visit(ESCARGOT);
  const rows = page.getByRole("region", { name: "Under way" }).getByRole("listitem");
  await expect(rows).toHaveCount(2);
  await site.button("Remove").first().dblclick();
  await expect(rows).toHaveCount(1);
  await site.press("Put it back");
  await expect(rows).toHaveCount(2);
});

for (const path of [EASY, "/"]) {
  test(`${path.split("#")[0]} says when storage is full`, async ({ site, page }) => {
    await site.visit(path);
    await page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size > 0; count++) {
        try {
          localStorage.setItem(`${count}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await write(site, "r1c3", "4");
    await expect(page.getByRole("alert")).toContainText("storage is full");
    await expect(page.locator("#r1c3")).toHaveAttribute("data-digit", "4");
  });

  test(`${path.split("#")[0]} says when storage is forbidden`, async ({ site, page }) => {
    await page.addInitScript(() => {
      const get = (): never => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    await site.visit(path);
    await write(site, "r1c3", "4");
    await expect(page.getByRole("alert")).toContainText("forbids storage");
    await expect(page.locator("#r1c3")).toHaveAttribute("data-digit", "4");
  });
}

test("the solver follows edits in another tab, and keeps a replaced board", async ({
  site,
  context,
}) => {
  await site.visit("/");
  await write(site, "r1c1", "53");
  const second = await newTab(context, "/");
  await write(second, "r1c5", "7");
  await site.expectBoard(puzzles.starting("53007"));
  await second.paste(puzzles.ESCARGOT);
  await second.expectBoard(puzzles.ESCARGOT);
  await site.reload();
  await site.expectBoard(puzzles.starting("53007"));
  await site.page.close();

  await second.more("Recent boards…");
  await second.page.getByRole("button", { name: /3 clues/ }).click();
  await second.expectBoard(puzzles.starting("53007"));
});
