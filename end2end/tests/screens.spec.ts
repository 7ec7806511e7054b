// Nothing that matters is out of sight, on the smallest screens that people use.

import type { Locator, Page } from "@playwright/test";

import * as puzzles from "../support/puzzles";
import { expect, type Site, test } from "../support/site";

const SCREENS = [
  { width: 390, height: 664 },
  { width: 740, height: 340 },
  { width: 1366, height: 625 },
];
const ALWAYS = ["Load", "Solve", "Show answer", "Save", "Clear", "More"];
const MISTYPED = `${puzzles.EASY.slice(0, 80)}4`;

/** Each thing is whole on the screen, with nothing over it. */
async function expectInSight(page: Page, things: Locator[]): Promise<void> {
  for (const thing of things) {
    await expect(thing).toBeInViewport({ ratio: 0.99 });
    const isUncovered = await thing.evaluate((it) => {
      const { left, width, top, bottom } = it.getBoundingClientRect();
      const at = (y: number): Element | null => document.elementFromPoint(left + width / 2, y);
      return [at(top + 2), at(bottom - 2)].every(
        (found) => it.contains(found) || found?.contains(it),
      );
    });
    expect(isUncovered, String(thing)).toBe(true);
  }
}

/** Presses a button where it is, once it is ready, with none of the scrolling that `click` may do. */
async function tap(site: Site, name: string): Promise<void> {
  const button = site.button(name);
  await expect(button).toBeEnabled();
  await expect(button).toHaveCSS("pointer-events", "auto");
  await expectInSight(site.page, [button]);
  const { x, y, width, height } = (await button.boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  await site.page.mouse.click(x + width / 2, y + height / 2);
}

function expectState(site: Site, buttons: string[], others: Locator[] = []): Promise<void> {
  const named = [...ALWAYS, ...buttons].map((name) => site.button(name));
  return expectInSight(site.page, [site.page.getByRole("grid"), site.status, ...named, ...others]);
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("each state fits, has one primary button, and leaves the board in place", async ({
      site,
      page,
    }) => {
      const primary = page.locator("main .primary:visible");
      await site.visit("/");
      await expectState(
        site,
        ["9", "Erase", "New puzzle", "Paste…"],
        [page.locator(".demo .drawing")],
      );
      await expect(primary).toHaveAccessibleName("Load");
      const board = await page.getByRole("grid").boundingBox();

      await site.paste(puzzles.ESCARGOT);
      await expect(site.status).toContainText("Extreme");
      const play = page.getByRole("link", { name: "Play, with hints" });
      await expectState(site, ["9"], [page.getByRole("tablist"), page.getByLabel("Title"), play]);
      await expect(primary).toHaveAccessibleName("Solve");

      await tap(site, "Solve");
      await tap(site, "Next dead end");
      await expect(site.sentence).toContainText("a dead end");
      await tap(site, "Step forward");
      await expect(site.sentence).toContainText("failed");
      await expectState(
        site,
        ["Play", "Next dead end", "Edit clues"],
        [site.sentence, page.getByLabel("Timeline")],
      );
      await expect(primary).toHaveAccessibleName("Play");
      await expect(page.getByRole("group", { name: "Digit pad" })).toBeHidden();
      expect(await page.getByRole("grid").boundingBox()).toEqual(board);
    });

    test("a newcomer mends a typed puzzle and saves it", async ({ site, page }) => {
      await site.visit("/");
      await page.keyboard.type(MISTYPED);
      await expectState(
        site,
        ["9"],
        [page.locator(".chosen p"), page.locator(".chosen button").first()],
      );
      while (!(await site.button("Put 9 in r9c9").isVisible())) await tap(site, "Next suspect");
      await tap(site, "Put 9 in r9c9");
      await tap(site, "Yes, it does");
      await tap(site, "Save");
      await expect(site.status).toContainText("Saved as");
      await expectState(site, []);
    });

    test("Play fits with its keys, and so does a whole hint", async ({ site, page }) => {
      const expectPlay = (buttons: string[]): Promise<void> => {
        const named = ["More", ...buttons].map((name) => site.button(name));
        return expectInSight(page, [page.getByRole("grid"), site.status, ...named]);
      };
      await site.visit(`/play#p=${puzzles.EASY}`);
      await expect(site.status).toContainText("Easy");
      await expectPlay(["Hint", "9", "Corner", "Undo"]);
      for (const stage of ["Hint", "Hint: technique", "Hint: the step"]) await tap(site, stage);
      await expectPlay(["Take the step"]);
    });

    test("every message is in sight", async ({ site, page, server }) => {
      await site.open(puzzles.EASY);
      const expectSaid = async (words: string): Promise<void> => {
        await expect(site.status).toContainText(words);
        await expectInSight(page, [site.status]);
      };
      await site.more("Copy link");
      await expectSaid("Link copied");
      await site.openFile("1234567890123");
      await expectSaid("can't be read");
      await site.press("Paste…");
      await page.getByRole("dialog").getByRole("textbox").fill("1234567890123");
      await site.press("Put on the board");
      await expect(page.getByRole("alert")).toContainText("can't be read");
      await expectInSight(page, [page.getByRole("alert")]);
      await site.press("Close");
      await server.stop();
      await tap(site, "Save");
      await expectSaid("needs the server");
      site.expectErrors(/ERR_CONNECTION_REFUSED/);
    });
  });
}

for (const viewport of SCREENS) {
  test(`all four boards of a race fit ${viewport.width}×${viewport.height}`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await site.visit("/compare");
    await expect(page.locator(".lanes .drawing")).toHaveCount(4);
    await expectInSight(page, await page.locator(".lanes .drawing").all());
  });
}

test("the empty state stays calm, and shows a search at work", async ({ site, page }) => {
  const MOST_CONTROLS = 13;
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

test("the tree is beside the board on a laptop's screen", async ({ site, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await site.visit(`/#p=${puzzles.ESCARGOT}&move=38`);
  await expectInSight(page, [
    page.getByRole("tree"),
    page.locator(".overview"),
    page.getByLabel("Legend"),
    site.stat("moves"),
  ]);
});
