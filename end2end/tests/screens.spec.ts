// Nothing that matters is out of sight, on the smallest screens that people use.

import type { Locator } from "@playwright/test";

import * as puzzles from "../support/puzzles";
import { expectInSight, SCREENS, tap } from "../support/sight";
import { expect, type Site, test } from "../support/site";

const MISTYPED = `${puzzles.EASY.slice(0, 80)}4`;
const FIGURES = ["solution-time", "moves", "animation-time"];

function expectState(site: Site, buttons: string[], others: Locator[] = []): Promise<void> {
  const named = ["Load", "More", ...buttons].map((name) => site.button(name));
  return expectInSight([site.page.getByRole("grid"), ...named, ...others]);
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("each state fits, has one primary button, and leaves the board in place", async ({
      site,
      page,
    }) => {
      const [primary, legend] = [page.locator("main .primary:visible"), page.getByLabel("Legend")];
      await site.visit("/");
      const heading = page.getByRole("heading", { level: 1 });
      await expectState(
        site,
        ["9", "Erase", "Paste…", "Kind and level…"],
        [heading, legend, page.getByLabel("Photo…")],
      );
      await expect(primary).toHaveAccessibleName("Load");
      await expect(site.button("New puzzle")).toHaveCount(0);
      const board = await page.getByRole("grid").boundingBox();

      await site.paste(puzzles.ESCARGOT);
      await expect(site.status).toContainText("Extreme");
      const play = page.getByRole("link", { name: "Play, with hints" });
      await expectState(
        site,
        ["Solve", "Save", "Show answer", "Clear", "Options", "Edit clues"],
        [site.status, site.stat("level"), page.getByLabel("Title"), play],
      );
      await expect(primary).toHaveAccessibleName("Solve");

      await tap(site, "Solve");
      await expect(site.stat("moves")).toHaveText("1,565");
      await page.getByLabel("Timeline").fill("38");
      await expect(site.sentence).toContainText("a dead end");
      await tap(site, "Step forward");
      await expect(site.sentence).toContainText("failed");
      await expectState(
        site,
        ["Play", "Edit clues", "Options"],
        [
          site.sentence,
          legend,
          page.getByLabel("Timeline"),
          ...FIGURES.map((name) => site.stat(name)),
        ],
      );
      await expect(primary).toHaveAccessibleName("Play");
      await expect(page.getByRole("group", { name: "Digit pad" })).toBeHidden();
      expect(await page.getByRole("grid").boundingBox()).toEqual(board);

      await tap(site, "Options");
      await expectInSight([
        page.getByLabel("Strategy"),
        page.getByLabel("Pseudo-code"),
        site.stat("depth"),
      ]);
      await tap(site, "More");
      await expectInSight(await page.locator(".menu .items > :visible").all());
    });

    test("a newcomer mends a typed puzzle and saves it", async ({ site, page }) => {
      await site.visit("/");
      await page.keyboard.type(MISTYPED);
      await expectState(site, ["9"], [site.status, page.locator(".chosen p")]);
      while (!(await site.button("Put 9 in r9c9").isVisible())) await tap(site, "Next suspect");
      await tap(site, "Put 9 in r9c9");
      await tap(site, "Yes, it does");
      await tap(site, "Save");
      await expect(site.status).toContainText("Saved as");
      await expectState(site, [], [site.status]);
    });

    test("Play fits with its keys and Photo, and so does a whole hint", async ({ site, page }) => {
      const expectPlay = (buttons: string[]): Promise<void> => {
        const named = ["More", "9", "Corner", "Undo", ...buttons].map((name) => site.button(name));
        return expectInSight([
          page.getByRole("grid"),
          site.status,
          page.getByLabel("Photo…"),
          ...named,
        ]);
      };
      await site.visit(`/play#p=${puzzles.EASY}`);
      await expect(site.status).toContainText("Easy");
      await expectPlay(["Hint"]);
      for (const stage of ["Hint", "Hint: technique", "Hint: the step"]) await tap(site, stage);
      await expectPlay(["Take the step"]);
    });

    test("every message is in sight", async ({ site, page, server }) => {
      await site.open(puzzles.EASY);
      const expectSaid = async (words: string): Promise<void> => {
        await expect(site.status).toContainText(words);
        await expectInSight([site.status]);
      };
      await site.more("Copy link");
      await expectSaid("Link copied");
      await site.openFile("1234567890123");
      await expectSaid("can't be read");
      await site.press("Paste…");
      await page.getByRole("dialog").getByRole("textbox").fill("1234567890123");
      await site.press("Put on the board");
      await expect(page.getByRole("alert")).toContainText("can't be read");
      await expectInSight([page.getByRole("alert")]);
      await site.press("Close");
      await server.stop();
      await tap(site, "Save");
      await expectSaid("needs the server");
      site.expectErrors(/ERR_CONNECTION_REFUSED/);
    });

    test("all four boards of a race fit", async ({ site, page }) => {
      await site.visit("/compare");
      await expect(page.locator(".lanes .drawing:visible")).toHaveCount(4);
      await expectInSight(await page.locator(".lanes .drawing:visible").all());
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("Load and Solve show a guess failing, the legend and the time, with no scrolling", async ({
    site,
    page,
  }) => {
    await site.visit("/");
    await tap(site, "Load");
    await tap(site, "Solve");
    await expect(site.sentence).toContainText("failed");
    await tap(site, "Jump to end");
    await tap(site, "See why a guess failed");
    await expect(site.sentence).toContainText(/The guess \d in r\dc\d failed: it left nothing/);
    await expect(page.getByLabel("Legend")).toHaveText(/Forced nothing else fits.*Guessed a try/);
    await expectInSight([site.sentence, page.getByLabel("Legend"), site.stat("solution-time")]);
    expect((await page.getByRole("grid").boundingBox())?.width).toBeGreaterThanOrEqual(330);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("the empty state stays calm, and shows a search at work", async ({ site, page }) => {
  const MOST_CONTROLS = 7;
  await site.visit("/");
  const controls = page.locator("main :is(button, a, input, select):not(.pad *):visible");
  expect(await controls.count()).toBeLessThanOrEqual(MOST_CONTROLS);
  await expect(page.getByLabel("Legend").getByRole("listitem")).toHaveText([
    /Fixed a clue/,
    /Forced nothing else/,
    /Guessed a try/,
  ]);
  const told = page.locator(".demo .told");
  await expect(told).not.toHaveText((await told.textContent()) ?? "");
  await site.expectBoard(puzzles.EMPTY);
});

test("on a laptop, the tree is beside the board, with the pseudo-code too", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await site.visit(`/#p=${puzzles.ESCARGOT}&strategy=hidden-singles&move=38`);
  const tree = page.getByRole("tree");
  await expectInSight([tree, page.locator(".overview"), page.getByLabel("Other symbols")]);
  await site.tick("Pseudo-code");
  await expectInSight([
    page.getByRole("grid"),
    tree,
    page.locator(".code > ol"),
    page.locator(".stack"),
  ]);
});
