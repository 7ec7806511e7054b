// Draws the pictures that the tests read classics from. ImageMagick makes the WebP.

import { execFileSync } from "node:child_process";

import { test } from "@playwright/test";

import { seeded } from "../support/data";
import { fixture, WRITTEN } from "../support/pictures";
import * as puzzles from "../support/puzzles";
import { photograph, PROSE } from "./paper";

/** In pixels. */
const CELL = 40;
const SIDE = 9 * CELL;
/** A pen's path for each digit of `WRITTEN`, in a cell that is 40 across. */
const STROKES: Record<string, string> = {
  2: "M13 15C14 6 28 7 25 17C23 23 16 28 12 31L29 30",
  3: "M13 11C26 4 30 18 18 19C33 20 26 38 12 29",
  4: "M20 8L11 24L30 23M24 14L23 33",
  6: "M25 8C13 12 9 31 19 32C29 32 29 17 14 23",
  7: "M11 11L28 9L18 33M15 21L28 20",
};

/** Draws each cell that has a digit. */
function cells(digits: string, draw: (digit: string, at: number) => string): string {
  const place = (at: number): string => `${(at % 9) * CELL} ${Math.floor(at / 9) * CELL}`;
  return [...digits]
    .map((digit, at) =>
      digit === "0" ? "" : `<g transform="translate(${place(at)})">${draw(digit, at)}</g>`,
    )
    .join("");
}

function typed(digits: string, font: string, colour: string): string {
  const style = `font: ${font}; fill: ${colour}; text-anchor: middle`;
  return cells(digits, (digit) => `<text x="20" y="29" style="${style}">${digit}</text>`);
}

function handwritten(digits: string): string {
  const random = seeded(1);
  return cells(digits, (digit) => {
    const slant = `rotate(${random(17) - 8} 20 20) translate(${random(5) - 2} ${random(5) - 2})`;
    const pen = `fill="none" stroke="#2a3a9c" stroke-width="1.6" stroke-linecap="round"`;
    return `<path d="${STROKES[digit]}" transform="${slant}" ${pen}/>`;
  });
}

/** In every third cell that is still empty. */
function pencilMarks(font: string, colour: string): string {
  const isFree = (at: number): boolean => puzzles.EASY[at] === "0" && WRITTEN[at] === "0";
  const mark = (digit: string): string =>
    `<text x="4" y="12" style="font: ${font}; fill: ${colour}">${digit}</text>`;
  return cells(puzzles.EASY_SOLVED, (digit, at) => (isFree(at) && at % 3 === 0 ? mark(digit) : ""));
}

function grid(colour: string, contents: string): string {
  const lines = Array.from({ length: 10 }, (_, line) => {
    const path = `M${line * CELL} 0V${SIDE}M0 ${line * CELL}H${SIDE}`;
    return `<path d="${path}" stroke="${colour}" stroke-width="${line % 3 ? 0.8 : 2.5}"/>`;
  });
  return `<svg width="${SIDE}" height="${SIDE}" overflow="visible">${lines.join("")}${contents}</svg>`;
}

function printed(clues: string, more = ""): string {
  return grid("#333", typed(clues, "bold 27px serif", "#222") + more);
}

test("a newspaper", ({ page }) =>
  photograph(page, "newspaper.jpg", printed(puzzles.EASY), `<div>${PROSE}</div>`));

test("two puzzles", ({ page }) =>
  photograph(page, "two.jpg", printed(puzzles.EASY), printed(puzzles.CHAINS)));

test("a puzzle that is under way", async ({ page }) => {
  const own = handwritten(WRITTEN) + pencilMarks("italic 11px sans-serif", "#666");
  await photograph(page, "pen.webp", printed(puzzles.EASY, own), `<div>${PROSE}</div>`);
  execFileSync("convert", [`jpeg:${fixture("pen.webp")}`, "-quality", "70", fixture("pen.webp")]);
});

test("an app in a dark theme", async ({ page }) => {
  const font = "26px sans-serif";
  const digits = typed(puzzles.EASY, font, "#e8e8e8") + typed(WRITTEN, font, "#6aa9ff");
  await page.setViewportSize({ width: 390, height: 600 });
  await page.setContent(`
    <body style="margin: 15px; background: #15171c; color: #e8e8e8; font: 28px sans-serif">
    <p>Level 12</p>${grid("#666c78", digits + pencilMarks("10px sans-serif", "#999"))}
    <p style="word-spacing: 14px">1 2 3 4 5 6 7 8 9</p>`);
  await page.screenshot({ path: fixture("app.png") });
});
