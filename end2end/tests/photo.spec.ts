import { readFileSync, writeFileSync } from "node:fs";

import { keptEssentials } from "../support/offline";
import { choosePhoto, enlarged, fixture, WRITTEN } from "../support/pictures";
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
    [huge, "over 50 MB"],
  ];
  for (const [picture, words] of pictures) {
    await choosePhoto(page, picture);
    await expectSaid(site, words);
    await site.press("Close");
    await site.expectBoard(puzzles.ESCARGOT);
  }
});

test("all of the dialog fits the smallest screens", async ({ site, page }) => {
  await site.visit("/");
  await choosePhoto(page, "pen.webp");
  await expectSaid(site, "of yours");
  const parts = page.getByRole("dialog").locator("[role=grid], [role=alert], canvas, button, a");
  for (const [width, height] of [
    [390, 664],
    [740, 340],
    [1366, 625],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
    const words = await page.getByRole("dialog").getByRole("alert").boundingBox();
    const keys = await page.getByRole("dialog").locator(".pad").boundingBox();
    expect(keys?.y).toBeGreaterThanOrEqual((words?.y ?? 0) + (words?.height ?? 0));
  }
});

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
