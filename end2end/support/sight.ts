import type { Locator } from "@playwright/test";

import { expect, type Site } from "./site";

export const SCREENS = [
  { width: 390, height: 664 },
  { width: 375, height: 553 },
  { width: 740, height: 340 },
  { width: 1366, height: 625 },
];

/** Each thing is whole on the screen, with nothing over it. */
export async function expectInSight(things: Locator[]): Promise<void> {
  for (const thing of things) {
    await expect(thing).toBeInViewport({ ratio: 0.99 });
    const isUncovered = await thing.evaluate((it) => {
      const { left, width, top, bottom } = it.getBoundingClientRect();
      const at = (y: number): Element | null => document.elementFromPoint(left + width / 2, y);
      return [at(top + 2), at(bottom - 2)].every(
        (found) => it.contains(found) || found?.contains(it),
      );
    });
    expect(isUncovered, String(thing)).toBe(true);
  }
}

/** Presses a button where it is, once it is ready, with none of the scrolling that `click` may do. */
export async function tap(site: Site, name: string): Promise<void> {
  const button = site.button(name);
  await expect(button).toBeEnabled();
  await expect(button).toHaveCSS("pointer-events", "auto");
  await expectInSight([button]);
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  await site.page.mouse.click(x + width / 2, y + height / 2);
}
