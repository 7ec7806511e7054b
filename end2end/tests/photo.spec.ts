import { readFileSync, writeFileSync } from "node:fs";

import { keptEssentials } from "../support/offline";
import { choosePhoto, enlarged, fixture, VARIANTS, WRITTEN } from "../support/pictures";
import * as puzzles from "../support/puzzles";
import { expect, type Site, test } from "../support/site";

const ENTRIES = WRITTEN.replaceAll("0", "").length;

async function expectSaid(site: Site, words: string): Promise<void> {
  await expect(site.page.getByRole("dialog").getByRole("alert")).toContainText(words);
}

test("a phone's photo is read on the device, by code that comes on first use", async ({
  site,
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await site.visit("/");
  const photo = await enlarged(page, readFileSync(fixture("newspaper.jpg")));
  expect(requests.join()).not.toContain("vision");
  await choosePhoto(page, photo);
  await expectSaid(site, "30 clues, with one solution");
  await site.press("Use this puzzle");
  await site.expectBoard(puzzles.EASY);
  expect(requests.filter((request) => !/^GET (blob:|\S+\/(assets\/\S+)?$)/.test(request))).toEqual(
    [],
  );
});

test("a pasted screenshot on Play leads straight to a hint", async ({ site, page }) => {
  await site.visit("/play");
  await page.evaluate(
    async (bytes) => {
      const png = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    },
    [...readFileSync(fixture("app.png"))],
  );
  await page.keyboard.press("ControlOrMeta+v");
  await site.press("Use this puzzle");
  await expect(site.cells("fixed")).toHaveCount(30);
  await expect(site.cells("entered")).toHaveCount(ENTRIES);
  await site.press("Hint");
  await expect(site.status).toContainText("Look at");
});

test("handwriting that is dropped on the solver goes on to Play", async ({ site, page }) => {
  await site.visit("/");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], "pen.webp", { type: "image/webp" }));
      return data;
    },
    [...readFileSync(fixture("pen.webp"))],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("link", { name: "Play on" }).click();
  await expect(page).toHaveURL(/\/play/);
  await expect(site.cells("entered")).toHaveCount(ENTRIES);
});

test("a cell is mended in the dialog, and the board behind is left alone", async ({
  site,
  page,
}) => {
  await site.open(puzzles.ESCARGOT);
  await choosePhoto(page, "newspaper.jpg");
  await page.locator("#read-r9c9").click();
  await page.keyboard.press("4");
  await expectSaid(site, "no solution");
  await site.press("Corners…");
  await site.press("Back");
  await expectSaid(site, "no solution");
  await page.keyboard.press("ControlOrMeta+z");
  await expectSaid(site, "one solution");
  await page.keyboard.press("4");
  await expectSaid(site, "no solution");
  await page.getByRole("dialog").getByRole("button", { name: "9" }).click();
  await expectSaid(site, "one solution");
  await site.press("Close");
  await site.expectBoard(puzzles.ESCARGOT);
});

test("of two puzzles, the corners choose one", async ({ site, page }) => {
  await site.visit("/");
  await choosePhoto(page, "two.jpg");
  await expectSaid(site, "more than one puzzle");
  const handles = page.locator(".shown circle");
  const room = await page.locator(".shown canvas").boundingBox();
  const { x = 0, y = 0, width = 0, height = 0 } = room ?? {};
  const scale = Math.min(width / 900, height / 600);
  // The corners of the puzzle on the left, in the picture's pixels from its middle.
  const corners = [
    [-354, -187],
    [-20, -184],
    [-42, 168],
    [-395, 154],
  ] as const;
  for (const [at, [across, down]] of corners.entries()) {
    await handles.nth(at).hover({ force: true });
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + across * scale, y + height / 2 + down * scale, {
      steps: 3,
    });
    await page.mouse.up();
  }
  await site.press("Read this grid");
  await site.press("Use this puzzle");
  await site.expectBoard(puzzles.EASY);
});

test("a picture that gives no puzzle says why, and the board is kept", async ({
  site,
  page,
}, testInfo) => {
  await site.visit("/about");
  const prose = await page.screenshot({ clip: { x: 0, y: 0, width: 900, height: 300 } });
  await site.open(puzzles.ESCARGOT);
  const huge = testInfo.outputPath("huge.jpg");
  writeFileSync(huge, Buffer.alloc(50_000_001));
  const pictures: [Buffer | string, string][] = [
    [prose, "No puzzle was found"],
    [Buffer.from("\0\0\0\x18ftypheic"), "Save it as a JPEG"],
    [readFileSync(fixture("newspaper.jpg")).subarray(0, 40_000), "cut short"],
    [huge, "over 50 MB"],
  ];
  for (const [picture, words] of pictures) {
    await choosePhoto(page, picture);
    await expectSaid(site, words);
    await site.press("Close");
    await site.expectBoard(puzzles.ESCARGOT);
  }
});

test("a photographed killer has its cages over the picture, and a sum is mended", async ({
  site,
  page,
}) => {
  await site.visit("/");
  await choosePhoto(page, "killer.jpg");
  const [dialog, cages] = [page.getByRole("dialog"), (VARIANTS[4] ?? "").split("/").length - 1];
  await expectSaid(site, `${cages} cages, with one solution`);
  await expect(dialog.locator(".shown .cage")).toHaveCount(cages);
  await expect(dialog.getByLabel("Kind")).toHaveValue("killer");
  await dialog.getByLabel("Tool").selectOption({ label: "Cage" });
  await page.locator("#read-r1c1").click();
  await page.keyboard.type("12");
  await expectSaid(site, "The sums total 406");
  await dialog.getByRole("button", { name: "Undo" }).click();
  await expectSaid(site, "one solution");
  await site.press("Use this puzzle");
  await expect(site.status).toContainText(`${cages} cages`);
});

test("Play takes a jigsaw, and its kind and size can be said", async ({ site, page }) => {
  await site.visit("/play");
  await choosePhoto(page, "jigsaw-colours.png");
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".shown .region")).toHaveCount(6);
  await dialog.getByLabel("Size").selectOption("9");
  await expectSaid(site, "No 9×9 puzzle was found");
  await site.press("Back");
  await dialog.getByLabel("Kind").selectOption("classic");
  await expect(dialog.getByRole("grid")).toBeVisible();
  await expect(dialog.locator(".shown .region")).toHaveCount(0);
  await dialog.getByRole("button", { name: "Undo" }).click();
  await expect(dialog.getByLabel("Kind")).toHaveValue("jigsaw");
  await site.press("Use this puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await site.press("Hint");
  await expect(site.status).toContainText("Look at");
});

test("Back closes the dialog, and Close leaves no step behind", async ({ site, page }) => {
  await site.visit("/about");
  await site.open(puzzles.ESCARGOT);
  await choosePhoto(page, "app.png");
  await expectSaid(site, "of yours");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await site.expectBoard(puzzles.ESCARGOT);
  await choosePhoto(page, "newspaper.jpg");
  await site.press("Use this puzzle");
  await site.expectBoard(puzzles.EASY);
  await page.goBack();
  await expect(page).toHaveURL(/\/about/);
});

for (const picture of ["pen.webp", "16x16-hexadecimal.png"]) {
  test(`all of the dialog fits the smallest screens, with ${picture}`, async ({ site, page }) => {
    await site.visit("/");
    await choosePhoto(page, picture);
    await expectSaid(site, "clues");
    const dialog = page.getByRole("dialog");
    const parts = dialog.locator("[role=grid], [role=alert], .window, select, button, a");
    for (const [width, height] of [
      [1366, 625],
      [740, 340],
      [390, 664],
    ] as const) {
      await page.setViewportSize({ width, height });
      for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
      const words = await dialog.getByRole("alert").boundingBox();
      const keys = await dialog.locator(".pad").boundingBox();
      expect(keys?.y).toBeGreaterThanOrEqual((words?.y ?? 0) + (words?.height ?? 0));
    }
    expect((await dialog.getByRole("grid").boundingBox())?.width).toBeGreaterThan(260);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a photo is read without the server", async ({ site, page, server }) => {
    await site.visit("/");
    await keptEssentials(page);
    await server.stop();
    await site.reload();
    await choosePhoto(page, "newspaper.jpg");
    await site.press("Use this puzzle");
    await site.expectBoard(puzzles.EASY);
  });
});
