// Takes the README's pictures. ImageMagick joins the frames of the animation.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

import * as puzzles from "../support/puzzles";
import { expect, test } from "../support/site";

const IMAGES = resolve(import.meta.dirname, "../../docs/images");
const TWO_BACKTRACKS =
  "080094607000020000507000100026000070000507000050000930002000309000010000905870040";
/** How long a frame is shown, in hundredths of a second. */
const DELAYS = { move: 22, guess: 70, turn: 150, end: 300 };

test.use({ viewport: { width: 1120, height: 660 }, reducedMotion: "reduce" });

function delayFor(sentence: string): number {
  if (/dead end|failed/.test(sentence)) return DELAYS.turn;
  return sentence.startsWith("Guess") ? DELAYS.guess : DELAYS.move;
}

test("a solve", async ({ site, page }, info) => {
  await site.visit(`/#p=${TWO_BACKTRACKS}&move=0&title=Monday`);
  await page.getByRole("treeitem").first().waitFor();
  const total = Number(await site.stat("moves").textContent());
  const frames: string[] = [];
  for (let move = 1; move <= total; move++) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".place")).toHaveText(`Move ${move} of ${total}`);
    const delay = move === total ? DELAYS.end : delayFor((await site.sentence.textContent()) ?? "");
    const path = info.outputPath(`${move}.png`);
    await page.screenshot({ path });
    frames.push("-delay", `${delay}`, path);
  }
  const small = ["+dither", "+remap", "-layers", "optimize"];
  execFileSync("convert", [...frames, ...small, resolve(IMAGES, "solve.gif")]);
});

test("a mistyped clue", async ({ site, page }) => {
  await site.open(`${puzzles.EASY.slice(0, 80)}4`);
  await expect(site.button("Put 9 in r9c9")).toBeVisible();
  await page.screenshot({ path: resolve(IMAGES, "mend.png") });
});
