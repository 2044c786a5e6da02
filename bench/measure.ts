export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
export const median = (values: number[]): number => quantile(values, 0.5);

/** In milliseconds, over all of this process's threads. */
export function cpuTimeOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One line of the report. `met` is left out where there is no target. */
export interface Row {
  what: string;
  measured: string;
  result?: string;
  target?: string;
  met?: boolean;
}

const shown = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;

export const atLeast = (target: number, ratio: number) => ({
  result: shown(ratio),
  target: `≥ ${target}×`,
  met: ratio >= target,
});
export const atMost = (target: number, ratio: number) => ({
  result: shown(ratio),
  target: `≤ ${target}×`,
  met: ratio <= target,
});
export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 1)} ms`;
