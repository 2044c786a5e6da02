import { SingleBar } from 'cli-progress';

/** Runs `step` for 0 to `count - 1`, with a progress bar on standard error. */
export async function repeat<T>(
  label: string,
  count: number,
  step: (index: number) => T | Promise<T>,
): Promise<T[]> {
  const bar = new SingleBar({
    format: `${label} {bar} {value}/{total}, {eta_formatted} left`,
    clearOnComplete: true,
  });
  bar.start(count, 0);
  const results: T[] = [];
  for (let index = 0; index < count; index++) {
    results.push(await step(index));
    bar.increment();
  }
  bar.stop();
  return results;
}
