import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import { choosePhoto } from "../support/pictures";
import * as puzzles from "../support/puzzles";
import { expect, type Site, test } from "../support/site";

/** Each page, and what to do there to bring out the rest of it. */
const SCENES: [string, ((site: Site) => Promise<void>)?][] = [
  ["/"],
  [`/#p=${puzzles.ESCARGOT}&move=38`, (site) => site.page.getByRole("treeitem").first().waitFor()],
  [`/#p=${puzzles.CHAINS}&strategy=logic&move=20`, (site) => site.sentence.locator("a").waitFor()],
  [`/#p=${puzzles.FOUR_SOLUTIONS}`, (site) => site.press("Next solution")],
  [`/#p=${puzzles.CLASHING}`],
  ["/", (site) => choosePhoto(site.page, "pen.webp").then(() => site.button("Corners…").waitFor())],
  ["/puzzles/1", (site) => site.more("Export…")],
  [`/play#p=${puzzles.EASY}`, (site) => site.press("Hint")],
  ["/play", (site) => site.more("Settings…")],
  [`/compare#p=${puzzles.EASY}`, (site) => site.press("Skip ahead")],
  [
    "/batch",
    (site) =>
      site.openFile([puzzles.EASY, puzzles.CLASHING, puzzles.EMPTY, "12345678901"].join("\n")),
  ],
  ["/batch", (site) => site.press("Try a sample").then(() => site.press("Rate them"))],
  ["/print", (site) => site.press("Add from the library")],
  [`/embed#p=${puzzles.ESCARGOT}&move=38`, (site) => site.sentence.waitFor()],
  [`/#p=${puzzles.ESCARGOT}&move=38&code=1`, (site) => site.press("Options")],
  [
    `/#p=${puzzles.ESCARGOT}&guesses=r1c2-5&move=1`,
    (site) => site.button("Undo my guess").waitFor(),
  ],
  ["/", (site) => site.press("Kind and level…").then(() => site.button("Load one").waitFor())],
  [
    `/compare#p=${puzzles.EASY}&propagation=forward-checking`,
    (site) => site.page.getByLabel("Propagation").waitFor(),
  ],
  [
    "/#v=sudoku6:/killer:7:r1c1r1c2",
    (site) => site.press("Edit clues").then(() => site.page.getByLabel("Tool").waitFor()),
  ],
  [
    "/#v=sudoku6:/thermo:r1c1r1c2r1c3",
    (site) => site.more("Set a puzzle").then(() => site.button("Next solution").waitFor()),
  ],
  ["/puzzles"],
  ["/about"],
  ["/techniques"],
  ["/techniques/x-wing"],
  ["/techniques/xy-chain"],
  ["/offline"],
];

async function eachScene(site: Site, check: (path: string) => Promise<void>): Promise<void> {
  for (const [path, act] of SCENES) {
    await site.page.goto("about:blank");
    await site.visit(path);
    await act?.(site);
    await check(path);
  }
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ site, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await eachScene(site, async (path) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
          path,
        )
        .toEqual([]);
    });
  });
}

// 640 px is what a 1280 px window has at 200% zoom.
test("no page scrolls sideways at 320 px or at 200% zoom", async ({ site, page }) => {
  await eachScene(site, async (path) => {
    for (const width of [320, 640]) {
      await page.setViewportSize({ width, height: 400 });
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), path)
        .toBeLessThanOrEqual(width);
    }
  });
});

test("with text twice the size, no page scrolls sideways and the menu holds", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await eachScene(site, async (path) => {
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), path)
      .toBeLessThanOrEqual(390);
  });
  await site.press("Menu");
  const links = page.getByRole("navigation", { name: "Site" }).getByRole("link");
  await expect(links).toHaveText([
    "Solver",
    "Play",
    "Compare",
    "Batch and print",
    "Library",
    "Techniques",
    "About",
  ]);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
});

async function tabTo(page: Page, name: string, key = "Tab"): Promise<void> {
  const button = page.getByRole("button", { name, exact: true });
  for (
    let presses = 0;
    !(await button.evaluate((it) => it === document.activeElement));
    presses++
  ) {
    expect(presses, name).toBeLessThan(80);
    await page.keyboard.press(key);
  }
}

test("the main job by keyboard, and what a screen reader is told", async ({ site, page }) => {
  await site.visit("/");
  await page.keyboard.type(puzzles.EASY);
  await expect(site.status).toContainText("has one solution");
  await expect(page.locator("#r1c2")).toHaveAccessibleName("Row 1, column 2: 3, fixed");
  await tabTo(page, "Solve");
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText("Playing");
  await expect(site.sentence).toHaveAttribute("aria-live", "off");
  for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(".sentence[aria-live=polite]")).toHaveText("r5c5 can only be 5.");
  await expect(page.locator("#r5c5")).toHaveAccessibleName("Row 5, column 5: 5, forced");
  await tabTo(page, "More", "Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(page, "Save");
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText("Saved as");
});
