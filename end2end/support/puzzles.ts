export const EASY =
  "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
export const EASY_SOLVED =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const ESCARGOT =
  "100007090030020008009600500005300900010080002600004000300000010040000007007000300";
export const EASTER_MONSTER =
  "100000002090400050006000700050903000000070000000850040700000600030009080002000001";
export const ANTI_BACKTRACKING =
  "000000000000003085001020000000507000004000100090000000500000073002010000000040009";
/** Has no solution, and keeps every strategy busy for millions of moves. */
export const STALLER =
  "000005080000601043000000000010500000000106000300000005530000061000000004000000000";
/** The anti-backtracking puzzle in disguise, so that `backtracking` needs more than 500 million moves. */
export const OVER_BUDGET =
  "000000000050000006000710040009000000020005000000000180000090002100840000060000005";
export const CLASHING =
  "099005010850400002432000000100069083090000060620710009000000194500004037040300600";
export const FOUR_SOLUTIONS =
  "895000007007900060006500300000340609000008100020000040070005000008000000900600005";
/** Logic needs a forcing chain for it. */
export const CHAINS =
  "080900370000680010100200900800070030900000007050010009004002006090068000078005090";
export const EMPTY = "0".repeat(81);

/** A grid that starts with `start` and is empty after it. */
export function starting(start: string): string {
  return start.padEnd(81, "0");
}

/** Whether `solution` is a full, legal grid that keeps `clues`. */
export function solves(solution: string, clues: string): boolean {
  const seen = new Set<string>();
  [...solution].forEach((digit, at) => {
    if (digit === "0" || (clues[at] !== "0" && clues[at] !== digit)) return;
    const [row, column] = [Math.floor(at / 9), at % 9];
    seen.add(`r${row} ${digit}`).add(`c${column} ${digit}`);
    seen.add(`b${Math.floor(row / 3)}${Math.floor(column / 3)} ${digit}`);
  });
  return seen.size === 243;
}
