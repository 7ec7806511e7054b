/** The value that a share of `values` is at or under. */
export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

/** Prints one line of a benchmark. Figures are reported, never asserted. */
export function report(name: string, value: number, unit: string, target = ""): void {
  const figure = `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;
  console.log(`${name.padEnd(64)} ${figure.padStart(14)}   ${target && `target ${target}`}`);
}
