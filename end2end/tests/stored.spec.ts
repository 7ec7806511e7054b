// What people have stored comes back whole, and as text.

import * as puzzles from "../support/puzzles";
import { ninefold } from "../support/server";
import { expect, test } from "../support/site";

test("version 1 of the browser's storage opens whole", async ({ site, page }) => {
  const entry = { clues: puzzles.EASY, title: "Monday", credit: "Ada" };
  const marks = Array.from({ length: 81 }, (_, at) => [at === 3 ? 0b100010 : 0, 0]);
  const game = { puzzle: entry, entries: puzzles.starting("004"), marks, automatic: false };
  const other = { ...entry, clues: puzzles.ESCARGOT, title: "Sunday" };
  const buried = { ...game, puzzle: other, entries: puzzles.starting("06") };
  const stored = {
    "ninefold.clues": {
      version: 1,
      past: [{ ...entry, clues: puzzles.ESCARGOT }],
      present: entry,
      future: [],
    },
    "ninefold.game": { version: 1, past: [buried], present: game, future: [] },
  };
  await site.visit("/about");
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await site.visit("/play");
  await site.expectBoard(`534${puzzles.EASY.slice(3)}`);
  await expect(page.locator("#r1c4")).toHaveAccessibleName(/candidates 2 and 6/);
  await page.getByRole("button", { name: /Sunday/ }).click();
  await site.expectBoard(`16${puzzles.ESCARGOT.slice(2)}`);
  await site.visit("/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Monday");
  await site.press("Edit clues");
  await site.press("Undo");
  await site.expectBoard(puzzles.ESCARGOT);
});

test("titles and searches stay text", async ({ site, page, server }) => {
  const title = `</title></script><img src=x>"'&amp; 100% _ \\ שלום 数独`;
  const form = { clues: puzzles.EASY_SOLVED, title: `${title}\u001b\u009b\n` };
  const { id } = (await (await page.request.post("/api/save_puzzle", { form })).json()) as {
    id: number;
  };
  await site.visit(`/puzzles/${id}`);
  await expect(page).toHaveTitle(`${title} · Ninefold`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await site.visit(`/puzzles?q=${encodeURIComponent(title)}`);
  await expect(page.getByRole("searchbox")).toHaveValue(title);
  await expect(page.getByRole("listitem").getByRole("heading")).toHaveText([title]);
  await expect(page.locator("main img")).toHaveCount(0);
  expect(ninefold(["export", "--db", server.db, "--format", "sdk"])).toContain(`#D ${title}\n`);
});
