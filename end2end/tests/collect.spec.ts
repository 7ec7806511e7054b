import * as puzzles from "../support/puzzles";
import { ninefold, records } from "../support/server";
import { expect, pressEnter, type Site, test } from "../support/site";

const turned = (clues: string): string => [...clues].reverse().join("");
const FILE = [puzzles.EASY, puzzles.ESCARGOT, puzzles.CLASHING, turned(puzzles.EASY)].join("\n");

async function lines(site: Site): Promise<number[]> {
  const labels = await site.page.locator(".results li > span").allTextContents();
  return labels.map((label) => Number(label.replace("Record ", "")));
}

test("a batch is rated, sorted and grouped, and comes back so after a reload", async ({ site }) => {
  const { page } = site;
  await site.visit("/batch");
  await site.openFile(FILE);
  await page.getByLabel("Order").selectOption("Hardest first");
  await expect(page.locator(".studies")).toContainText("2 easy and 1 extreme.");
  await expect(page.getByRole("img", { name: /Puzzles by rating/ })).toBeVisible();
  await expect.poll(() => lines(site)).toEqual([2, 1, 4, 3]);

  await site.press("Find equivalents");
  await expect(page.locator(".studies")).toContainText("2 puzzles are in 1 group");
  await site.reload();
  await expect.poll(() => lines(site)).toEqual([1, 4, 2, 3]);
  await expect(page.locator(".results li").nth(1)).toContainText(
    "Easy 1.2 · Equivalent to record 1",
  );
  const csv = (await site.download("Download results")).toString().split("\r\n");
  expect(csv[0]).toMatch(/,file,rating,level,group,record$/);
  expect(csv.slice(1, 5).map((line) => line[0])).toEqual(["1", "4", "2", "3"]);
  expect(csv[2]).toMatch(/,1\.2,easy,record 1,4$/);
});

test("records on one line are told apart, and copies and wrong solutions are filtered", async ({
  site,
  page,
}) => {
  const wrong = puzzles.EASY_SOLVED.replace(/^(..)(.)(.)/, "$1$3$2");
  const records = [
    { puzzle: puzzles.EASY },
    { puzzle: puzzles.ESCARGOT },
    { puzzle: puzzles.EASY, solution: wrong },
  ];
  await site.visit("/batch");
  await site.openFile(JSON.stringify(records));
  await page.getByRole("button", { name: "1 Wrong solution" }).click();
  await expect.poll(() => lines(site)).toEqual([3]);
  await site.press("Find equivalents");
  await page.getByRole("button", { name: "1 Copies" }).click();
  await expect(page.locator(".results li")).toHaveText([/Equivalent to record 1/]);
});

for (const width of [375, 1366]) {
  test(`at ${width} pixels wide, a study moves no button, and its result follows them`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await site.visit("/batch");
    await site.openFile([puzzles.EASY, puzzles.EASY, puzzles.ESCARGOT].join("\n"));
    await expect(site.status).toContainText("Checked 3 records");
    const places = () =>
      Promise.all(
        ["Download results", "Find equivalents"].map((name) => site.button(name).boundingBox()),
      );
    const before = await places();
    await site.press("Find equivalents");
    expect(await places()).toEqual(before);
    const sentence = page.getByText("so 1 could go");
    await expect(sentence).toBeVisible();
    expect(await places()).toEqual(before);
    const [result, list] = [
      await sentence.boundingBox(),
      await page.locator(".results ul").boundingBox(),
    ];
    expect(result?.y).toBeLessThan(list?.y ?? 0);
  });
}

test("a bad row shows its text, and Back returns to the same place with the ratings", async ({
  site,
  page,
}) => {
  const many = ninefold(["generate", "--count", "40", "--seed", "1"]);
  await site.visit("/batch");
  await site.openFile(`${many}${puzzles.EASY.slice(1)}<b>\n`);
  await site.press("Rate them");
  await expect(page.locator(".results li code")).toHaveText(`${puzzles.EASY.slice(1)}<b>`);
  const row = page.locator(".results li").nth(35);
  await expect(row).toContainText(/\d\.\d/);
  await row.getByRole("link").click();
  await site.ready();
  await page.goBack();
  await expect(row).toBeInViewport();
  await site.reload();
  await expect(row).toContainText(/\d\.\d/);
  await expect(row).toBeInViewport();
});

test("a booklet takes the count and level from a file, and Undo goes back step by step", async ({
  site,
  page,
}) => {
  const made = (level: string): string =>
    ninefold(["generate", "--count", "3", "--seed", "1", "--level", level]);
  await site.visit("/print");
  await page.getByLabel("How many").fill("2");
  await page.getByLabel("Level").selectOption("Medium");
  await page.getByLabel("Add a file…").setInputFiles({
    name: "mixed.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(made("easy") + made("medium")),
  });
  await expect(site.status).toContainText("The booklet has 2 puzzles");
  await expect(page.locator(".leaf i").getByText("Medium")).toHaveCount(2);
  await site.press("Add new puzzles");
  await expect(site.status).toContainText("The booklet has 4 puzzles");
  await expect(page.locator(".leaf figcaption").nth(3)).toHaveText("4Medium");
  await site.press("Clear");
  for (const state of ["has 4 puzzles", "has 2 puzzles", "is empty"]) {
    await pressEnter(site.button("Undo"));
    await expect(site.status).toContainText(state);
  }
});

test("the strategies run over a batch, and their moves are those of trace", async ({ site }) => {
  await site.visit("/batch");
  await site.openFile(FILE);
  await site.press("Compare strategies");
  await expect(site.page.locator(".studies")).toContainText("Over 3 puzzles, the lowest median");
  await expect(site.page.locator(".spread [data-strategy]")).toHaveCount(4);
  const [header = "", , second = ""] = (await site.download("Download the moves"))
    .toString()
    .split("\r\n");
  const traced = (strategy: string): number | undefined =>
    records<{ moves: number }>(["trace", "--strategy", strategy, puzzles.ESCARGOT])[0]?.moves;
  const [strategies, moves] = [header, second].map((line) => line.split(",").slice(3, 7));
  expect(moves?.map(Number)).toEqual(strategies?.map(traced));
});

test("a booklet takes puzzles from three places, and prints on both papers", async ({ site }) => {
  const { page } = site;
  await site.visit("/print");
  await page.getByLabel("How many").fill("3");
  await page.getByLabel("Level").selectOption("Medium");
  await site.press("Add new puzzles");
  await expect(site.status).toContainText("The booklet has 3 puzzles");
  await site.press("Add from the library");
  await expect(site.status).toContainText("The booklet has 6 puzzles");
  const file = `Title: <b>Cages\n${ninefold(["generate", "--kind", "killer", "--level", "medium"])}`;
  await page.getByLabel("Add a file…").setInputFiles({
    name: "one.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(file),
  });
  await expect(site.status).toContainText("The booklet has 7 puzzles");
  await site.reload();
  await expect(page.locator(".leaf i").getByText("Medium")).toHaveCount(7);
  await expect(page.locator(".leaf figcaption").nth(6)).toHaveText("7<b>CagesMedium");
  await expect(page.locator(".leaf").last().locator(".answer")).toHaveCount(7);

  for (const [paper, width] of [
    ["A4", 595],
    ["Letter", 612],
  ] as const) {
    await page.getByLabel("Paper").selectOption(paper);
    for (const count of [1, 2, 4, 6]) {
      await page.getByLabel("Puzzles to a page").selectOption(`${count}`);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      const widths = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)];
      // A page of rules comes before the puzzles, and one of answers after them.
      const pages = Math.ceil(7 / count) + 2;
      expect(widths.map(([, own]) => Math.round(Number(own)))).toEqual(Array(pages).fill(width));
      await expect(site.status).toContainText(`on ${pages} pages`);
    }
  }
});

test("a booklet accounts for every line of a file", async ({ site }) => {
  await site.visit("/print");
  const lines = [puzzles.EASY, puzzles.ESCARGOT, puzzles.EASY.slice(1), puzzles.EASY, "123456"];
  await site.page.getByLabel("Add a file…").setInputFiles({
    name: "mixed.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(lines.join("\n")),
  });
  await expect(site.status).toContainText(
    "Added 2 puzzles, and left out 1 repeat. “mixed.txt”: Line 3 can't",
  );
  await expect(site.status).toContainText("Nor can 1 later record.");
});

test("a booklet takes every dropped file, even while it is busy", async ({ site, page }) => {
  const drop = async (): Promise<void> => {
    const dataTransfer = await page.evaluateHandle(
      (texts) => {
        const data = new DataTransfer();
        texts.forEach((text, at) => data.items.add(new File([text], `${at}.txt`)));
        return data;
      },
      [puzzles.EASY, "123456", puzzles.ESCARGOT],
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
  };
  const release = await site.holdBack("**/worker-analysis*");
  await site.visit("/print");
  await page.getByLabel("How many").fill("2");
  await site.press("Add new puzzles");
  await drop();
  await expect(site.status).toContainText("That comes next.");
  release();
  await expect(site.status).toContainText(/Added 4 puzzles.*1\.txt/);

  await site.visit("/");
  await drop();
  await expect(site.status).toContainText("That is 3 files, and the board takes one.");
});
