import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The folder of public puzzle sets, if one was given. */
export const DATA: string | undefined = process.env["NINEFOLD_DATA"];
export const NO_DATA = "NINEFOLD_DATA is not set";

/** The puzzles of a file in that folder that has one on each line. */
export function puzzlesOf(name: string): string[] {
  const text = readFileSync(join(DATA ?? "", name), "utf8");
  return [...text.matchAll(/^(?:\w{12} )?([\d.]{81})/gm)].map(([, cells = ""]) =>
    cells.replaceAll(".", "0"),
  );
}

/** Seeded whole numbers below a bound. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
