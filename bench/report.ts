export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** Prints a figure beside its limit, if it has one. A miss fails the run. */
export function report(label: string, value: number, unit: string, limit?: number): void {
  const missed = limit !== undefined && !(value <= limit);
  const verdict = limit === undefined ? '' : `${missed ? 'MISSED' : 'ok'} (at most ${limit})`;
  console.log(`  ${label.padEnd(60)}${`${Number(value.toFixed(2))} ${unit}`.padEnd(16)}${verdict}`);
  if (missed) process.exitCode = 1;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Does something, and adds the milliseconds that it took to a list. */
export function timed<T>(times: number[], act: () => T): T {
  const start = performance.now();
  const result = act();
  times.push(performance.now() - start);
  return result;
}
