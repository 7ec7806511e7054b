import type { BrowserContext } from "@playwright/test";

import { expect, pressEnter, Site } from "./site";

/** Chooses a cell, and presses keys there. */
export async function write(site: Site, cell: string, keys: string): Promise<void> {
  await site.page.locator(`#${cell}`).click();
  await site.page.keyboard.type(keys);
}

/** The player's own digits, in reading order. */
export async function expectEntered(site: Site, digits: string): Promise<void> {
  const entered = (): Promise<string> =>
    site
      .cells("entered")
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-digit")).join(""));
  await expect.poll(entered).toBe(digits);
}

export async function newTab(context: BrowserContext, path: string): Promise<Site> {
  const tab = new Site(await context.newPage());
  await tab.visit(path);
  return tab;
}

export async function setSwitch(site: Site, label: string, on = true): Promise<void> {
  await site.more("Settings…");
  await site.page.getByLabel(label).setChecked(on);
  await site.press("Close");
}

/** Takes one hint after another, until the grid is full. */
export async function finishByHints(site: Site): Promise<void> {
  const hint = site.page.locator(".actions .primary");
  while (!(await site.status.textContent())?.includes("Well done")) {
    await pressEnter(hint);
    await expect(hint).toHaveText("Hint: technique");
    await hint.evaluate((button: HTMLElement) => [1, 2, 3].forEach(() => button.click()));
  }
}
