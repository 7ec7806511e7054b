// Copying a variant with the editor, on the solver and in Play, and setting one.

import { drag, slide } from "../support/finger";
import { expectEntered, write } from "../support/player";
import { ninefold, records } from "../support/server";
import { expect, pressEnter, type Site, test } from "../support/site";

interface Cage {
  sum: string;
  cells: string[];
}

const generated = (...flags: string[]): string =>
  ninefold(["generate", "--seed", "5", ...flags]).trim();
const KILLER = generated("--kind", "killer", "--level", "hard");
const SIXTEEN = generated("--size", "16");
const CAGES: Cage[] = [...KILLER.matchAll(/killer:(\d+):(\w+)/g)].map(([, sum, names]) => ({
  sum: sum ?? "",
  cells: names?.match(/r\dc\d/g) ?? [],
}));

async function solutionOnTheBoard(site: Site): Promise<string> {
  await site.press("Show answer");
  await expect(site.cells("empty")).toHaveCount(0);
  return site.board();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  const tapCells = async (site: Site, cells: string[]): Promise<void> => {
    for (const cell of cells) await site.page.locator(`#${cell}`).tap();
  };
  const tapKeys = async (site: Site, keys: Iterable<string>): Promise<void> => {
    for (const key of keys) await site.button(key).tap();
  };

  test("a killer is copied with slips, and no cage is started again", async ({ site, page }) => {
    await site.visit("/");
    await site.chooseNext("Kind", "Killer", "Enter my own");
    await expect(site.status).toContainText("Then type its sum.");
    await expect(page.getByText("Shift")).toBeHidden();
    const slips: ((cage: Cage) => Promise<void>)[] = [
      async ({ sum, cells }) => {
        await tapCells(site, [...cells, "r9c9", "r9c9"]);
        await tapKeys(site, sum);
      },
      async ({ sum, cells }) => {
        await tapCells(site, cells.toReversed());
        await tapKeys(site, ["4", "4", "Erase", ...sum.split("")]);
      },
      async ({ sum, cells }) => {
        await tapCells(site, cells);
        await tapKeys(site, String(Number(sum) + 1));
        await tapCells(site, cells.slice(0, 1));
        await tapKeys(site, sum);
      },
    ];
    for (const [place, cage] of CAGES.entries()) {
      const slip = slips[place];
      if (slip) await slip(cage);
      else {
        await (cage.cells.length === 2 ? slide(page, cage.cells) : tapCells(site, cage.cells));
        await tapKeys(site, cage.sum);
      }
    }
    await expect(site.status).toContainText(
      new RegExp(`one solution\\.\\s*${CAGES.length} cages\\.`),
    );
    const [solved] = records<{ solution: string }>(["solve", KILLER]);
    expect(await solutionOnTheBoard(site)).toBe(solved?.solution);
  });

  test("a finger that goes too far drags back", async ({ site, page }) => {
    await site.visit("/");
    await site.chooseNext("Kind", "Killer", "Enter my own");
    await site.button("0").waitFor();
    await slide(page, ["r2c2", "r2c1", "r1c1", "r1c2", "r1c1"]);
    await tapKeys(site, "12");
    await expect(page.locator("#r2c2")).toHaveAccessibleName(/the cage of 12 at r1c1/);
    await expect(page.locator("#r1c2")).not.toHaveAccessibleName(/cage/);
  });

  test("a zoomed game pans without writing, and shows a cell's marks large", async ({
    site,
    page,
  }) => {
    await site.visit(`/play#v=${SIXTEEN}`);
    const cell = (await site.cells("empty").first().getAttribute("id")) ?? "";
    await write(site, cell, "w1");
    await page.keyboard.type("cg");
    await page.keyboard.press("Shift+A");
    await expect(page.locator(".enlarged-marks")).toHaveText(`${cell} centre 1 12 16 corner 10`);

    await site.press("Zoom");
    const [board, selected] = [page.locator(".board"), page.locator("[aria-selected=true]")];
    await slide(page, ["r6c6", "r5c5", "r4c4", "r2c2"]);
    await expect.poll(() => board.evaluate((it) => it.scrollLeft)).toBeGreaterThan(0);
    await expect(selected).toHaveId(cell);
    await site.reload();
    await expect(site.button("Zoom")).toHaveAttribute("aria-pressed", "true");
    await expectEntered(site, "");
  });
});

test("a killer is entered in Play, and its combinations come on request", async ({
  site,
  page,
}) => {
  await site.visit("/play");
  await page.getByLabel("Kind").selectOption("Killer");
  await site.press("Enter my own position");
  for (const { sum, cells } of CAGES) {
    for (const cell of cells) await page.locator(`#${cell}`).click();
    await page.keyboard.type(sum);
  }
  await site.reload();
  await expect(page.getByLabel("Kind").locator(":checked")).toHaveText("Killer");
  for (const step of ["Next: my digits", "Next: my marks", "Start playing"])
    await pressEnter(site.button(step));
  await page.locator("#r1c1").click();
  await expect(site.status).not.toContainText("holds");
  await site.press("Combinations");
  await expect(site.status).toContainText(`The cage of ${CAGES[0]?.sum ?? ""} at r1c1 holds`);
});

test("a setter takes a thermo puzzle from blank to unique", async ({ site, page }) => {
  await site.visit("/");
  await site.chooseNext("Kind", "6×6", "Set my own");
  await page.getByLabel("Tool").selectOption("Thermometer");
  await drag(page, ["r1c1", "r1c3"]);
  await expect(page.locator("#r1c1")).toHaveAccessibleName(/candidates 1, 2, 3 and 4/);
  await drag(page, ["r1c3", "r1c4"]);
  await expect(page.locator("#r1c1")).toHaveAccessibleName(/candidates 1, 2 and 3/);
  await expect(page.locator(".stepper")).toContainText("at least 10,000 solutions");
  await drag(page, ["r6c6", "r3c6"]);
  await drag(page, ["r6c1", "r3c4"]);
  await site.reload();

  const open = page.getByRole("gridcell", { name: /candidates/ }).first();
  const settled = /(?<!most [\d,]*)\d candidates are left|has one solution/;
  await expect(site.status).toContainText(settled);
  await page.getByLabel("Tool").selectOption("Clues");
  while (await open.isVisible()) {
    const [before, name] = [await site.status.textContent(), await open.getAttribute("aria-label")];
    await open.click();
    await page.keyboard.type(/candidates (\d)/.exec(name ?? "")?.[1] ?? "");
    await expect(site.status).not.toHaveText(before ?? "");
    await expect(site.status).toContainText(settled);
    await expect(page.locator(".messages")).not.toContainText(/source|mistyped|Check r/);
  }
  await expect(site.status).toContainText("has one solution");
  await expect(site.status).toContainText(/Easy|Medium|Hard|Expert|Extreme/);
});

test("a slow count fills in, and can be cancelled", async ({ site, page }) => {
  await site.visit("/#v=sudoku25:/anti-knight");
  await site.more("Set a puzzle");
  await expect(page.locator(".stepper")).toContainText("at least");
  await site.press("Cancel");
  await expect(page.locator(".board .undecided").first()).toBeVisible();
  await expect(page.locator(".other-symbols")).toContainText("Undecided");
  await site.press("Count again");
  await expect(site.button("Cancel")).toBeVisible();
});
