import { expectEntered, write } from "../support/player";
import { ninefold, records } from "../support/server";
import { expect, pressEnter, type Site, test } from "../support/site";

type Solved = { puzzle: string; values: number[] };

const generated = (...flags: string[]): string =>
  ninefold(["generate", "--seed", "5", ...flags]).trim();
const solved = (line: string): Solved => records<Solved>(["solve", "-"], line)[0] as Solved;
const KILLER = generated("--kind", "killer", "--level", "hard");
const SIXTEEN = generated("--size", "16");
const MIXED =
  "sudoku4:1.............../thermo:r1c1r1c2r1c3/killer:7:r2c1r2c2/arrow:r4c1r3c1r3c2r2c3" +
  "/white:r3c3r3c4/text:Mind+the+%3Cb%3Earrow%3C%2Fb%3E.";

async function expectValues(site: Site, values: number[]): Promise<void> {
  await site.expectBoard(values.join(""));
}

test("a killer is typed by hand, watched, saved, and loaded after a restart", async ({
  site,
  server,
}) => {
  const { page } = site;
  await site.visit("/");
  await site.chooseNext("Kind", "Killer", "Enter my own");
  await expect(site.status).toContainText("Then type its sum.");
  const cages = [...KILLER.matchAll(/killer:(\d+):(\w+)/g)];
  for (const [place, [, sum = "", names = ""]] of cages.entries()) {
    for (const cell of names.match(/r\dc\d/g) ?? []) await page.locator(`#${cell}`).click();
    await page.keyboard.type(sum);
    if (place === cages.length - 2) await expect(site.status).toContainText("in no cage");
  }
  await expect(site.status).toContainText("This puzzle has one solution.");
  await expect(page.locator("#r1c1")).toHaveAccessibleName(/empty, the cage of \d+ at r1c1/);
  await expect(page.getByRole("region", { name: "Rules" }).first()).toContainText("dashed cage");

  await site.choose("hidden-singles");
  await site.press("Solve");
  await site.press("Pause");
  await site.press("Next dead end");
  await expect(site.sentence).toContainText("a dead end");
  await expect(page.locator(".board .in-rule")).toHaveCount(1);
  await expect(page.getByRole("treeitem").first()).toBeVisible();
  await site.press("Jump to end");
  await expectValues(site, solved(KILLER).values);

  await page.getByLabel("Title").fill("Monday's killer");
  await site.more("Save");
  await expect(site.status).toContainText("Saved as “Monday's killer”.");
  await server.stop();
  await server.start();
  await page.evaluate(() => [localStorage, sessionStorage].forEach((one) => one.clear()));
  await site.visit("/puzzles?mine=true");
  await expect(page.locator(".card")).toContainText(/Hard [\d.]+, killer/);
  await page.getByRole("link", { name: "Monday's killer" }).click();
  await site.ready();
  await site.press("Show answer");
  await expectValues(site, solved(KILLER).values);
});

test("a cage is drawn with the keys, and a wrong sum is named and mended", async ({ site }) => {
  const [last = "", sum = "", cell = ""] = /\/killer:(\d+):(r\dc\d)\w*$/.exec(KILLER) ?? [];
  await site.visit(`/#v=${KILLER.replace(last, last.replace(`:${sum}:`, `:${Number(sum) + 1}:`))}`);
  await expect(site.status).toContainText("The sums total 406, and should total 405.");
  await site.press(`Change the cage of ${Number(sum) + 1} at ${cell} to ${sum}`);
  await expect(site.status).toContainText("one solution");
  await expect(site.page.getByText(`Does your source have the cage of ${sum} at`)).toBeVisible();
  await site.press("Yes, it does");

  await site.chooseNext("Kind", "Killer", "Enter my own");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "1", "7", "Enter", "5"])
    await site.page.keyboard.press(key);
  await expect(site.page.locator("#r2c2")).toHaveAccessibleName(/the cage of 17 at r1c1/);
  await expect(site.page.locator("#r1c3")).toHaveAccessibleName(/the cage of 5 at r1c3/);
  await site.press("Undo");
  await site.reload();
  await expect(site.status).toContainText("1 cage so far.");
  await expect(site.page.getByLabel("Tool").locator(":checked")).toHaveText("Cage");
});

test("an f-puzzles link with several rules is pasted, exported, raced and printed", async ({
  site,
}) => {
  const { page } = site;
  await site.visit("/");
  await site.paste(ninefold(["convert", "--to", "fpuzzles", "-"], MIXED));
  const rules = page.locator(".solver .rules");
  await expect(rules.getByRole("listitem")).toHaveCount(5);
  await expect(rules).toContainText("Mind the <b>arrow</b>.");
  await site.press("Show answer");
  await expectValues(site, solved(MIXED).values);

  await site.more("Export…");
  await page.getByLabel("Format").selectOption("SudokuPad link");
  await expect(page.getByLabel("Exported text")).toHaveValue(/sudokupad/);
  const link = await page.getByLabel("Exported text").inputValue();
  expect(solved(link).values).toEqual(solved(MIXED).values);
  await site.press("Close");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper .rules")).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await site.more("Compare strategies");
  await expect(site.status).toContainText("to solve it");
});

test("a 16×16 is tapped, typed, zoomed and solved on a phone", async ({ site }) => {
  const { page } = site;
  await page.setViewportSize({ width: 390, height: 664 });
  await site.visit(`/#v=${SIXTEEN}`);
  await expect(site.status).toContainText("one solution");
  await site.press("Edit clues");
  for (const name of ["16", "Solve", "Zoom"]) await expect(site.button(name)).toBeInViewport();
  const first = page.locator("#r1c1");
  await first.click();
  await site.press("16");
  await expect(first).toHaveAttribute("data-digit", "16");
  await write(site, "r1c1", "12");
  await expect(first).toHaveAttribute("data-digit", "12");
  await write(site, "r1c1", "b");
  await expect(first).toHaveAttribute("data-digit", "11");
  await site.press("Zoom");
  expect((await first.boundingBox())?.width).toBeGreaterThan(34);
  for (let step = 0; step < 3; step++) await site.press("Undo");

  await site.choose("hidden-singles");
  await site.press("Solve");
  await site.press("Jump to end");
  await expectValues(site, solved(SIXTEEN).values);
  await expect(page.locator("#r16c16")).toBeInViewport();
});

test("the verdict on a 25×25, and its search, can be cancelled", async ({ site }) => {
  const rules = "/anti-knight/anti-king/non-consecutive/disjoint-groups/rising/falling";
  await site.visit(`/#v=sudoku25:${rules}`);
  await expect(site.status).toContainText("s so far.");
  await site.press("Cancel");
  await expect(site.status).toContainText("This puzzle is unchecked.");
  await site.press("Solve");
  await expect(site.status).toContainText(/[1-9][\d,]* moves so far/);
  await site.press("Cancel");
  await expect(site.status).toContainText("The search was cancelled.");
  await site.press("Save");
  await expect(site.status).toContainText("marked as unchecked");
});

test("a killer is played, with its combinations and hints, and is kept", async ({ site }) => {
  await site.visit("/play");
  await site.page.getByLabel("Kind").selectOption("Killer");
  await site.press("New puzzle");
  await site.press("Combinations");
  await expect(site.status).toContainText(/The cage of \d+ at r1c1 holds/);
  await site.visit(`/play#v=${KILLER}`);
  const wrong = String(((solved(KILLER).values[0] ?? 0) % 9) + 1);
  await expect(site.button("Hint")).toBeEnabled();
  await write(site, "r1c1", wrong);
  await site.reload();
  await expectEntered(site, wrong);
  await site.press("Hint");
  await expect(site.status).toContainText("Your digit in r1c1 is wrong.");
  await site.press("Undo");
  const primary = site.page.locator(".actions .primary");
  while ((await site.cells("hinted").count()) === 0) {
    for (const stage of ["Hint", "Hint: technique", "Hint: the step", "Take the step"]) {
      await expect(primary).toHaveText(stage);
      await pressEnter(primary);
    }
    await expect(primary).toHaveText("Hint");
  }
  await expect(site.cells("hinted")).toHaveCount(1);
});

test("the library and Load keep to a kind, and Batch takes a mixed file", async ({ site }) => {
  const { page } = site;
  await site.visit("/puzzles");
  await page.getByLabel("Kind").selectOption("Jigsaw");
  await expect(site.status).toHaveText("1 to 24 of 70 puzzles.");
  await site.visit("/");
  await site.chooseNext("Kind", "6×6", "Load one");
  await expect(page.getByLabel("Title")).toHaveValue(/6×6 No/);
  await expect(page.getByRole("gridcell")).toHaveCount(36);

  await site.visit("/batch");
  await site.openFile([KILLER, generated(), "sudoku4:11..............", SIXTEEN].join("\n"));
  await expect(site.button("3 One solution")).toBeVisible();
  await expect(site.button("1 Clash")).toBeVisible();
  const csv = (await site.download("Download results")).toString();
  expect(csv).toContain(`1,${KILLER},unique,'${solved(KILLER).values.join("")},`);
});
