import type { APIResponse } from "@playwright/test";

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

  await site.visit("/puzzles?mine=true");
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
  await expect(page.getByLabel("Title")).toHaveValue("AI Escargot");
  for (const title of ["AI Escargot", "Snail"]) {
    await page.getByLabel("Title").fill(title);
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
  await page.request.post("/api/save_puzzle", { form: { clues: puzzles.EASY } });
  await site.visit("/puzzles?visitors=true");
  await site.press("Rename");
  await page.keyboard.type("Lunch");
  await page.keyboard.press("Escape");
  await expect(site.button("Rename")).toBeFocused();
  await site.press("Rename");
  await page.keyboard.type("Breakfast\n");
  await expect(page.getByRole("heading", { name: "Breakfast" })).toBeVisible();

  const stranger = new Site(await browser.newPage({ baseURL }));
  await stranger.visit("/puzzles?q=breakfast");
  await expect(stranger.page.getByRole("listitem")).toHaveCount(1);
  await expect(stranger.button("Rename")).toHaveCount(0);
  await stranger.page.close();

  await page.getByRole("link", { name: "Mine", exact: true }).click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await site.press("Delete");
  await expect(site.status).toContainText("Nothing here is yours");
});

test("a double click deletes one puzzle, and Undo brings it back as it was", async ({
  site,
  page,
}) => {
  for (const clues of [puzzles.EASY, puzzles.CHAINS])
    await page.request.post("/api/save_puzzle", { form: { clues } });
  await site.visit("/puzzles?mine=true");
  const names = page.getByRole("listitem").getByRole("heading");
  const before = await names.allTextContents();
  await site.button("Delete").first().dblclick({ delay: 120 });
  await expect(site.status).toHaveText("1 puzzle.");
  await site.reload();
  await expect(site.button("Undo")).toBeInViewport();
  await site.press("Undo");
  await expect(names).toHaveText(before);
});

test("deleting a page's last card goes to the page before, and Undo is next", async ({
  site,
  page,
}) => {
  for (let cell = 0; cell < 25; cell++) {
    const clues = `${"0".repeat(cell)}1`.padEnd(81, "0");
    await page.request.post("/api/save_puzzle", { form: { clues, listed: false } });
  }
  await site.visit("/puzzles?mine=true");
  await page.getByRole("link", { name: "Next page" }).click();
  await site.ready();
  await site.press("Delete");
  await expect(site.status).toHaveText("24 puzzles.");
  await page.keyboard.press("Tab");
  await expect(site.button("Undo")).toBeFocused();
});

test("All has every kind, and a shelf keeps the chosen one", async ({ site, page }) => {
  await site.visit("/puzzles");
  await page.getByRole("searchbox").fill("killer");
  await expect(page.getByRole("listitem").first()).toContainText("Killer No.");
  await page.getByRole("searchbox").fill("");
  await page.getByLabel("Kind").selectOption("classic");
  await expect(page).toHaveURL(/\?kind=classic$/);
  await page.getByRole("link", { name: "Easy", exact: true }).click();
  await expect(page.getByLabel("Kind")).toHaveValue("classic");
});

test("Back shows a rename and a delete made meanwhile", async ({ site, page }) => {
  const post = (call: string, form: Record<string, string | number>): Promise<APIResponse> =>
    page.request.post(`/api/${call}_puzzle`, { form });
  const save = async (clues: string): Promise<number> =>
    ((await (await post("save", { clues })).json()) as { id: number }).id;
  const [renamed, deleted] = [await save(puzzles.EASY), await save(puzzles.CHAINS)];
  await site.visit("/puzzles?mine=true");
  await site.visit("/about");
  await post("rename", { id: renamed, title: "Renamed" });
  await post("delete", { id: deleted });
  await page.goBack();
  await expect(page.getByRole("listitem").getByRole("heading")).toHaveText(["Renamed"]);
});

test("a failed search leaves the links as they were", async ({ site, page }) => {
  await site.visit("/puzzles");
  const next = page.getByRole("link", { name: "Next page" });
  const before = (await next.getAttribute("href")) ?? "";
  await page.route("**/api/list_puzzles*", (route) => route.abort());
  await page.getByLabel("Order").selectOption("hardest");
  await expect(site.status).toContainText("needs the server");
  await expect(next).toHaveAttribute("href", before);
  site.expectErrors(/ERR_FAILED/);
});

test("shelves, a total that sorting keeps, and Play on a card", async ({ site, page }) => {
  await page.request.post("/api/save_puzzle", { form: { clues: puzzles.FOUR_SOLUTIONS } });
  await site.visit("/puzzles?sort=hardest&kind=classic");
  await expect(site.status).toHaveText("1 to 24 of 1,007 puzzles.");
  await page.getByLabel("Kind").selectOption("any");
  await page.getByRole("link", { name: "Famous" }).click();
  await expect(site.status).toHaveText("7 puzzles.");
  await page.getByRole("searchbox").fill("ninefold");
  await expect(site.status).toContainText("Nothing under Famous has “ninefold”");
  await page.getByRole("searchbox").fill("escargot");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await page.getByRole("listitem").getByRole("link", { name: "Play" }).click();
  await site.expectBoard(puzzles.ESCARGOT);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("AI Escargot");
});

test("our own links can be pasted, with their strategy and move", async ({
  site,
  page,
  baseURL,
}) => {
  await site.visit("/");
  await site.paste(`${baseURL}/puzzles/1`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ninefold No. 1000");
  await site.paste(`${baseURL}/#p=${puzzles.EASY}&strategy=backtracking&move=6`);
  await expect(site.sentence).toContainText("The guess 9 in r1c8 failed");
});

test("the library pages, and About shows its boards", async ({ site, page }) => {
  await site.visit("/puzzles?kind=classic");
  await expect(page.getByRole("listitem").nth(2)).toContainText(/AI Escargot.*Arto Inkala, 2006/);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page.getByRole("link", { name: "First page" })).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(24);
  await expect(page.getByText("AI Escargot")).toHaveCount(0);
  await page.getByRole("link", { name: "Next page" }).click();
  await expect(site.status).toHaveText("49 to 72 of 1,007 puzzles.");
  await page.getByRole("link", { name: "Previous page" }).click();
  await expect(site.status).toHaveText("25 to 48 of 1,007 puzzles.");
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
