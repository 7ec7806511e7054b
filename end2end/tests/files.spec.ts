import { writeFileSync } from "node:fs";

import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

const rows = (cells: string): string[] => cells.match(/.{9}/g) ?? [];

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
  context,
}) => {
  await site.visit("/batch");
  const odd = [
    puzzles.FOUR_SOLUTIONS,
    puzzles.STALLER,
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
  await expect(results.getByRole("listitem")).toHaveText(/Line 100,000.*has 80/);

  const csv = (await site.download("Download results")).toString().trimEnd().split("\r\n");
  expect(csv).toHaveLength(100_001);
  expect(csv[1]).toContain(`unique,${puzzles.EASY_SOLVED}`);

  await site.press("1 No solution");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Watch line 99,998" }).click();
  await expect((await opened).getByRole("status")).toContainText("no solution");
});

test("a batch can be cancelled, and one too large is refused", async ({ site, page }, info) => {
  await site.visit("/batch");
  const open = async (name: string, content: string): Promise<void> => {
    writeFileSync(info.outputPath(name), content);
    await page.getByLabel("Open file…").setInputFiles(info.outputPath(name));
  };
  await open("hard.txt", `${puzzles.ESCARGOT}\n`.repeat(750_000));
  await site.press("Cancel");
  await expect(site.status).toContainText("Cancelled after");
  await open("large.txt", "\n".repeat(65 << 20));
  await expect(site.status).toContainText(/over 64 MB.*ninefold solve/);
});
