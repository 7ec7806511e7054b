import type { Page } from "@playwright/test";

/** Drags a finger through the centres of these cells. The page must have `hasTouch`. */
export async function slide(page: Page, cells: string[]): Promise<void> {
  const boxes = await Promise.all(cells.map((cell) => page.locator(`#${cell}`).boundingBox()));
  const session = await page.context().newCDPSession(page);
  for (const [place, box] of boxes.entries()) {
    if (!box) throw new Error(`${cells[place] ?? ""} isn't on the board`);
    await session.send("Input.dispatchTouchEvent", {
      type: place === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** Drags the mouse through these cells. */
export async function drag(page: Page, cells: string[]): Promise<void> {
  for (const [place, cell] of cells.entries()) {
    await page.locator(`#${cell}`).hover();
    if (place === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
