import { writeFileSync } from "node:fs";

import * as puzzles from "../support/puzzles";
import { ninefold } from "../support/server";
import { expect, type Site, test } from "../support/site";

const rows = (cells: string): string[] => cells.match(/.{9}/g) ?? [];

async function lines(site: Site, button: string): Promise<string[]> {
  return (await site.download(button)).toString().trimEnd().split("\r\n");
}

test("a spreadsheet's paste, an opened file and a dropped one", async ({ site, page }) => {
  await site.visit("/");
  await site.paste(
    rows(puzzles.EASY)
      .map((row) => [...row].join("\t").replaceAll("0", ""))
      .join("\r\n"),
  );
  await site.expectBoard(puzzles.EASY);

  const sdk = [
    "\ufeff#A Ada",
    "#D <b>Monday</b>",
    "[Puzzle]",
    ...rows(puzzles.ESCARGOT),
    "[State]",
  ];
  await site.openFile(Buffer.from(sdk.join("\r\n"), "utf16le"));
  await site.expectBoard(puzzles.ESCARGOT);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Monday</b>");
  await expect(site.status).toContainText("digits were set aside");

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "three.sdm"));
      return data;
    },
    [puzzles.EASY, puzzles.EASY.slice(1), puzzles.ESCARGOT].join("\n"),
  );
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await site.expectBoard(puzzles.EASY);
  await expect(site.status).toContainText(/Line 2 can't be read.*has 80.*first of 2 puzzles/);
});

test("a 6×6 keeps its tall boxes, and its picture opens again", async ({ site, page }) => {
  const tall = ".6|5.|.4\n2.|..|..\n..|1.|3.\n.5|.4|..\n..|..|.3\n1.|.5|4.";
  await site.visit("/");
  await site.paste(tall);
  await expect(site.status).toContainText("one solution");
  await site.more("Export…");
  await page.getByLabel("Format").selectOption("Readable grid");
  await expect(page.getByLabel("Exported text")).toHaveValue(/\| \. 6 \| 5 \. \| \. 4 \|/);
  await page.getByLabel("Format").selectOption("SVG picture");
  const svg = await site.download("Download");
  await site.press("Close");
  await site.press("Clear");
  await site.openFile(svg);
  await site.press("Show answer");
  await site.expectBoard("365214214365541632653421426153132546");
});

test("shading that wasn't read is warned of, after a reload too", async ({ site, page }) => {
  const json = ninefold(["convert", "--to", "json", puzzles.EASY]);
  for (const path of ["/play", "/"]) {
    await site.visit(path);
    await site.paste(json.replace("{}", '{"c":"#A8A8A8"}'));
    await expect(page.locator(".messages")).toContainText("It came with shaded cells");
  }
  await site.reload();
  await expect(page.locator(".messages")).toContainText("It came with shaded cells");
});

test("an export says what its form can't show", async ({ site, page }) => {
  await site.visit("/#v=sudoku25:/greater-than:r1c1r1c2");
  await site.more("Export…");
  await page.getByLabel("Format").selectOption("f-puzzles link");
  await expect(page.getByRole("dialog")).toContainText("stops at 16×16");
  await page.getByLabel("Format").selectOption("SudokuPad link");
  await expect(page.getByRole("dialog")).toContainText("a thermometer of two cells");
});

test("every export is a file, and the text ones read back", async ({ site, page }) => {
  await site.visit("/");
  await site.paste(`Title: =Monday\n${puzzles.EASY}`);
  await site.expectBoard(puzzles.EASY);
  await site.more("Export…");
  const exported = async (format: string): Promise<Buffer> => {
    await page.getByLabel("Format").selectOption(format);
    return site.download("Download");
  };
  expect((await exported("SVG picture")).toString()).toMatch(/^<svg.*>=Monday</s);
  expect((await exported("PNG picture")).subarray(1, 4).toString()).toBe("PNG");
  expect((await exported(".sdk")).toString()).toMatch(/^([1-9.]{9}\n){9}$/);
  await page.getByLabel("With the title").check();
  const files: Buffer[] = [];
  for (const format of ["Readable grid", ".sdk", "CSV", "JSON", "One line"])
    files.push(await exported(format));
  await site.press("Close");
  for (const [at, file] of files.entries()) {
    await site.press("Clear");
    await site.openFile(file);
    await site.expectBoard(puzzles.EASY);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      at < 4 ? "=Monday" : "Your puzzle",
    );
  }
});

test("a batch of 100,000: totals, a filter, the download and a puzzle to watch", async ({
  site,
  page,
}) => {
  await site.visit("/batch");
  const odd = [
    puzzles.FOUR_SOLUTIONS,
    `${puzzles.EASY.slice(0, 80)}4 Été`,
    `${puzzles.CLASHING} =1+1`,
    puzzles.EASY.slice(1),
  ];
  await site.openFile(`${puzzles.EASY}\n`.repeat(99_996) + odd.join("\n"));
  await expect(site.status).toHaveText("Checked 100,000 records in puzzles.txt.");
  const results = page.getByRole("region", { name: "Results" });
  await expect(results.getByRole("listitem")).toHaveCount(50);
  await site.press("Next page");
  await expect(results).toContainText("51 to 100 of 100,000");
  await site.press("1 Unreadable");
  await expect(results.getByRole("listitem")).toHaveText([/has 80.*Line 100,000/]);

  expect(await lines(site, "Download the 1 listed")).toHaveLength(2);
  await site.press("100,000 All");
  const csv = await lines(site, "Download results");
  expect(csv).toHaveLength(100_001);
  expect(csv[0]).toMatch(/^\ufeffline,/);
  expect(csv[1]).toContain(`unique,'${puzzles.EASY_SOLVED}`);

  await site.press("1 No solution");
  await page.getByRole("link", { name: "Watch record 99,998" }).click();
  await expect(site.status).toContainText("Playing");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Été");
  await page.goBack();
  await expect(results.getByRole("listitem")).toHaveText([/Été.*Line 99,998/]);
});

test("the sample, and several files at once", async ({ site, page }) => {
  await site.visit("/batch");
  await site.press("Try a sample");
  await expect(site.status).toHaveText("Checked 11 records in the sample.");
  const file = (
    name: string,
    text: string,
  ): { name: string; mimeType: string; buffer: Buffer } => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
  const files = [file("a.txt", puzzles.EASY), file("b.sdk", rows(puzzles.ESCARGOT).join("\n"))];
  await page.getByLabel("Open file…").setInputFiles(files);
  await expect(site.status).toHaveText("Checked 2 records in 2 files.");
  await expect(page.getByRole("listitem")).toHaveText([/Line 1.*a.txt/, /Line 1.*b.sdk/]);
  expect((await lines(site, "Download results"))[2]).toMatch(/,"b.sdk",2$/);
});

test("a long title fits its picture", async ({ site, page }) => {
  for (const title of [
    "W".repeat(100),
    "数独".repeat(50),
    "A long title of short words. ".repeat(7),
  ]) {
    await site.visit("/");
    await site.paste(`Title: ${title}\n${puzzles.EASY}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title.trim());
    await site.more("Export…");
    await page.getByLabel("Format").selectOption("SVG picture");
    const svg = (await site.download("Download")).toString();
    await page.goto("about:blank");
    await page.setContent(svg);
    const caption = page.locator("svg > text");
    expect((await caption.allTextContents()).join("").replaceAll(" ", "")).toBe(
      title.replaceAll(" ", ""),
    );
    const boxes = await caption.evaluateAll((all) =>
      all.map((it) => (it as SVGTextElement).getBBox().width),
    );
    expect(Math.max(...boxes)).toBeLessThanOrEqual(900);
  }
});

test("a batch can be cancelled, and one too large is refused", async ({ site, page }, info) => {
  await site.visit("/batch");
  const open = async (name: string, content: string): Promise<void> => {
    writeFileSync(info.outputPath(name), content);
    await page.getByLabel("Open file…").setInputFiles(info.outputPath(name));
  };
  await open("hard.txt", `${puzzles.ESCARGOT}\n`.repeat(750_000));
  await page.getByRole("listitem").first().waitFor();
  await site.press("Cancel");
  await expect(site.status).toContainText("Cancelled after");
  const counted = Number((await site.status.textContent())?.replace(/\D/g, ""));
  expect(await lines(site, "Download results")).toHaveLength(counted + 1);
  await open("large.txt", "\n".repeat(65 << 20));
  await expect(site.status).toContainText(/over 64 MB.*ninefold solve/);
});
