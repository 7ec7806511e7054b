import * as puzzles from "../support/puzzles";
import { expect, Site, test } from "../support/site";

const MARKUP = `</title></script><img src=x> "50%" & 数独`;

test("enter, save, restart the server, load", async ({ site, page, server }) => {
  await site.visit("/");
  await page.keyboard.type(puzzles.EASY.replace("5", "0"));
  await page.getByLabel("Title").fill(MARKUP);
  await site.press("Save");
  await expect(site.status).toContainText(`Saved as “${MARKUP}”`);
  await site.press("Clear");
  await server.stop();
  await server.start();

  await site.visit("/puzzles");
  await page.getByRole("searchbox").fill("50%");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await page.getByRole("link", { name: MARKUP }).click();
  await expect(page).toHaveTitle(`${MARKUP} · Ninefold`);
  await site.ready();
  await site.expectBoard(puzzles.EASY.replace("5", "0"));
});

test("Save keeps the title and credit on show, and takes a new title", async ({ site, page }) => {
  const mine = async (): Promise<unknown> =>
    (await page.request.get("/api/list_puzzles?mine=true")).json();
  await site.visit("/puzzles?q=escargot");
  await page.getByRole("link", { name: "AI Escargot" }).click();
  await site.ready();
  for (const [typed, title] of [
    ["", "AI Escargot"],
    ["Snail", "Snail"],
  ] as const) {
    await page.getByLabel("Title").fill(typed);
    await site.press("Save");
    await expect(site.status).toContainText(`Saved as “${title}”`);
    expect(await mine()).toMatchObject({ puzzles: [{ title, credit: "Arto Inkala, 2006" }] });
    await expect(page).toHaveTitle(`${title} · Ninefold`);
  }
  await site.press("Clear");
  await expect(page).toHaveTitle("Sudoku solver · Ninefold");
});

test("a failed save keeps the board and can be retried", async ({ site, page, server }) => {
  await site.open(puzzles.FOUR_SOLUTIONS);
  await page.getByLabel("Title").fill("Second try");
  await server.stop();
  await site.press("Save");
  await expect(site.status).toContainText("needs the server");
  site.expectErrors(/ERR_CONNECTION_REFUSED/);
  await site.expectBoard(puzzles.FOUR_SOLUTIONS);
  await server.start();
  await site.press("Save");
  await expect(site.status).toContainText("Saved as “Second try”");
  await site.visit("/puzzles?mine=true");
  await expect(page.getByRole("listitem")).toContainText("several solutions");
});

test("only the browser that saved a puzzle renames and deletes it", async ({
  site,
  page,
  browser,
  baseURL,
}) => {
  await site.open(puzzles.EASY);
  await site.press("Save");
  await expect(site.status).toContainText("Saved");
  await site.visit("/puzzles");
  await site.press("Rename");
  await page.keyboard.type("Breakfast\n");
  await expect(page.getByRole("heading", { name: "Breakfast" })).toBeVisible();

  const stranger = new Site(await browser.newPage({ baseURL }));
  await stranger.visit("/puzzles?q=breakfast");
  await expect(stranger.page.getByRole("listitem")).toHaveCount(1);
  await expect(stranger.button("Rename")).toHaveCount(0);
  await stranger.page.close();

  await page.getByLabel("Only mine").check();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await site.press("Delete");
  await site.press("Delete for good");
  await expect(site.status).toContainText("Nothing here is yours");
});

test("the library pages, and About shows its boards", async ({ site, page }) => {
  await site.visit("/puzzles");
  await expect(page.getByRole("listitem").nth(2)).toContainText(/AI Escargot.*Arto Inkala, 2006/);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page.getByRole("link", { name: "First page" })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(24);
  await expect(page.getByText("AI Escargot")).toHaveCount(0);
  await site.visit("/about");
  await expect(page.getByRole("figure").first()).toContainText("can only be 5");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a stored puzzle is rendered on the server", async ({ site, page }) => {
    await page.goto("/puzzles?q=wikipedia+example");
    await page.getByRole("link", { name: "Wikipedia example" }).click();
    await expect(site.cells("fixed")).toHaveCount(30);
    await expect(site.status).toContainText("has one solution");
  });
});

test("a thumbnail has each clue in its cell", async ({ site, page }) => {
  await site.visit("/puzzles?q=escargot");
  const drawn = await page.locator(".card text.fixed").evaluate((text: SVGTextElement) => {
    const cells = Array<string>(81).fill("0");
    [...text.textContent].forEach((digit, at) => {
      const { x, y } = text.getStartPositionOfChar(at);
      cells[Math.floor(y / 100) * 9 + Math.floor(x / 100)] = digit;
    });
    return cells.join("");
  });
  expect(drawn).toBe(puzzles.ESCARGOT);
});
