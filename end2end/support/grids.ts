// Random grids, for testing and timing the engine.

type Below = (bound: number) => number;

export function shuffled<T>(items: T[], below: Below): T[] {
  const keyed = items.map((item) => ({ item, key: below(2 ** 30) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** The same puzzle with its digits renamed and its rows and columns permuted. */
export function disguised(grid: string, below: Below): string {
  const three = (): number[] => shuffled([0, 1, 2], below);
  const lines = (): number[] => three().flatMap((third) => three().map((line) => third * 3 + line));
  const digits = ["0", ...shuffled([..."123456789"], below)];
  const [down, across] = below(2) ? [9, 1] : [1, 9];
  const columns = lines();
  return lines()
    .flatMap((row) => columns.map((column) => digits[Number(grid[row * down + column * across])]))
    .join("");
}

/** Up to 30 digits at random, without a clash. */
export function sparse(below: Below): string {
  const [cells, used] = [Array<number>(81).fill(0), new Set<number>()];
  for (let tries = 10 + below(35); tries > 0 && used.size < 90; tries--) {
    const [row, column, digit] = [below(9), below(9), 1 + below(9)];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    const claims = [row, 9 + column, 18 + box].map((unit) => unit * 10 + digit);
    if (cells[row * 9 + column] || claims.some((claim) => used.has(claim))) continue;
    for (const claim of claims) used.add(claim);
    cells[row * 9 + column] = digit;
  }
  return cells.join("");
}
