import { AsyncLocalStorage } from 'node:async_hooks';
import { Overtaken } from '../../games/posts/bulletins.js';

/** Well under the time for which a worker must stand still before another takes its job. */
const STALE_AFTER = 2000;

const checks = new AsyncLocalStorage<() => Promise<boolean>>();

/** Makes a request that must not leave once another worker has taken over. */
export const whileHeld = <T>(holds: () => Promise<boolean>, request: () => Promise<T>): Promise<T> =>
  checks.run(holds, request);

/** The last step before a request leaves, after every wait. An answer that a freeze has made old is asked for again. */
export async function passFence(): Promise<void> {
  const holds = checks.getStore();
  while (holds) {
    const askedAt = performance.now();
    if (!(await holds())) throw new Overtaken();
    if (performance.now() - askedAt < STALE_AFTER) return;
  }
}
