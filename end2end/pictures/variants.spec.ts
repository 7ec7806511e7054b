// Draws the pictures that the tests read other sizes and variants from.

import { type Page, test } from "@playwright/test";

import { fixture, VARIANTS } from "../support/pictures";
import * as puzzles from "../support/puzzles";
import { photograph, PROSE } from "./paper";

/** The drawings are measured in cells, and a cage's dashes are set in by this much. */
const INSET = 0.09;
const FILLS = ["#fde2b8", "#cfe8f7", "#d8f0cd", "#f8d3dc", "#e3daf5", "#fff7b8", "#c8efe8"];

interface Cage {
  sum: string;
  cells: number[];
}

interface Style {
  /** In pixels. */
  cell: number;
  hasFills?: boolean;
  symbol?: (value: number) => string;
  /** More SVG, drawn under the digits. */
  extra?: string;
}

/** A puzzle's one-line form, taken apart. */
function parsed(line: string): { side: number; clues: string; regions: string; cages: Cage[] } {
  const [head = "", ...parts] = line.split("/");
  const [name = "", clues = ""] = head.split(":");
  const side = Number(name.replace("sudoku", ""));
  const height = [4, 3, 2].find((rows) => rows * rows <= side && side % rows === 0) ?? 1;
  const box = (at: number): number =>
    Math.floor(at / side / height) * height + Math.floor((at % side) / (side / height));
  const boxes = [...clues].map((_, at) => box(at).toString(36)).join("");
  const fields = (key: string): string[][] =>
    parts.filter((part) => part.startsWith(key)).map((part) => part.split(":"));
  const cages = fields("killer").map(([, sum = "", names = ""]) => ({
    sum,
    cells: [...names.matchAll(/r(\d+)c(\d+)/g)].map(
      ([, row, column]) => (Number(row) - 1) * side + Number(column) - 1,
    ),
  }));
  return { side, clues, regions: fields("regions")[0]?.[1] ?? boxes, cages };
}

function drawn(line: string, { cell, hasFills, symbol = String, extra = "" }: Style): string {
  const { side, clues, regions, cages } = parsed(line);
  const all = [...clues].map((_, at) => at);
  const place = (at: number): [number, number] => [at % side, Math.floor(at / side)];
  const outline = (cells: number[], inset: number): string =>
    cells
      .map((at) => {
        const [x, y] = place(at);
        const isOut = (across: number, down: number): boolean =>
          !cells.some((other) => String(place(other)) === String([x + across, y + down]));
        const [up, down, left, right] = [isOut(0, -1), isOut(0, 1), isOut(-1, 0), isOut(1, 0)];
        const [x0, x1] = [x + (left ? inset : 0), x + 1 - (right ? inset : 0)];
        const [y0, y1] = [y + (up ? inset : 0), y + 1 - (down ? inset : 0)];
        const sides = [
          up && `M${x0} ${y0}H${x1}`,
          down && `M${x0} ${y1}H${x1}`,
          left && `M${x0} ${y0}V${y1}`,
          right && `M${x1} ${y0}V${y1}`,
        ];
        return sides.filter(Boolean).join("");
      })
      .join("");
  const stroke = (path: string, width: number, more = ""): string =>
    `<path d="${path}" fill="none" stroke="#222" stroke-width="${width}" ${more}/>`;

  const areas = [...new Set(regions)].map((name) => all.filter((at) => regions[at] === name));
  const fills = new Map<number, string>();
  for (const group of hasFills ? (cages.length ? cages.map(({ cells }) => cells) : areas) : []) {
    const near = group.flatMap((at) => [at - 1, at + 1, at - side, at + side]);
    const fill = FILLS.find((colour) => near.every((at) => fills.get(at) !== colour)) ?? "#fff";
    for (const at of group) fills.set(at, fill);
  }
  const squares = [...fills].map(
    ([at, fill]) => `<path d="M${place(at).join(" ")}h1v1h-1z" fill="${fill}"/>`,
  );
  const isRuled = !hasFills || cages.length > 0;
  const lines = all.map((at) => stroke(outline([at], 0), 0.014));
  const borders = areas.map((cells) => (isRuled ? stroke(outline(cells, 0), 0.06) : ""));
  const dashes = cages.map(({ cells }) =>
    hasFills ? "" : stroke(outline(cells, INSET), 0.02, 'stroke-dasharray="0.07 0.05"'),
  );
  const sums = cages.map(({ sum, cells }) => {
    const [x, y] = place(Math.min(...cells));
    const halo = hasFills ? "" : 'stroke="#e4dfd0" stroke-width="0.1" paint-order="stroke"';
    return `<text x="${x + 0.07}" y="${y + 0.29}" font-size="0.27" ${halo}>${sum}</text>`;
  });
  const digits = all.map((at) => {
    const [[x, y], value] = [place(at), parseInt(clues[at] ?? "", 36)];
    const text = value ? symbol(value) : "";
    return `<text x="${x + 0.5}" y="${y + 0.71}" font-size="0.6" text-anchor="middle">${text}</text>`;
  });
  const size = `width="${side * cell}" height="${side * cell}" viewBox="0 0 ${side} ${side}"`;
  return `<svg ${size} overflow="visible" font-family="sans-serif" text-rendering="geometricPrecision">
    ${[squares, extra, lines, borders, dashes, sums, digits].flat().join("")}</svg>`;
}

async function screenshot(page: Page, name: string, line: string, style: Style): Promise<void> {
  const margin = 20;
  const side = parsed(line).side * style.cell + 2 * margin;
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<body style="margin: ${margin}px; overflow: hidden">${drawn(line, style)}`,
  );
  await page.screenshot({ path: fixture(name) });
}

const line = (number: number): string => VARIANTS[number] ?? "";

test("other kinds in a newspaper", async ({ page }) => {
  const prose = `<div>${PROSE}</div>`;
  await photograph(page, "6x6.jpg", drawn(line(1), { cell: 56 }), prose);
  await photograph(page, "killer.jpg", drawn(line(4), { cell: 48 }), prose);
  await photograph(page, "jigsaw.jpg", drawn(line(5), { cell: 40 }), prose);
});

test("other kinds on a screen", async ({ page }) => {
  const hexadecimal = (value: number): string => (value - 1).toString(16).toUpperCase();
  const diagonals = `<path d="M0 0L9 9M0 9L9 0" stroke="#999" stroke-width="0.03"/>`;
  const thermometers = `<path d="M2.5 0.5H3.5V1.5M6.5 3.5V5.5H7.5M1.5 7.5H4.5" fill="none"
    stroke="#ccc" stroke-width="0.3" stroke-linecap="round" stroke-linejoin="round"/>`;
  const sparse = `sudoku9:${puzzles.EASY.replace(/[1-3]/g, "0")}`;
  await screenshot(page, "4x4.png", line(0), { cell: 70 });
  await screenshot(page, "12x12-numerals.png", line(2), { cell: 40 });
  await screenshot(page, "16x16-hexadecimal.png", line(3), { cell: 34, symbol: hexadecimal });
  await screenshot(page, "killer-colours.png", line(4), { cell: 50, hasFills: true });
  await screenshot(page, "diagonal.png", line(6), { cell: 40, extra: diagonals });
  await screenshot(page, "jigsaw-colours.png", line(8), { cell: 50, hasFills: true });
  await screenshot(page, "thermo.png", sparse, { cell: 40, extra: thermometers });
});
