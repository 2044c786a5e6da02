import type { Backend } from '../games/backend.js';
import { HOUR } from '../games/time.js';
import { markWorkerAlive, readConfirmedTime } from '../store/clocks/clock.js';
import { hastenOwed, takeOwed } from '../store/owed.js';
import type { Queues } from './queues.js';

/** How long owed work is left alone after a job has been asked for. */
export const RETRY_AFTER = 10_000;
/** Nothing is put off for longer, but by a system clock that ran fast. */
const HORIZON = HOUR + 60_000;

/** Keeps time, and asks for a job for whatever is due or has been owed too long. It reads nothing else. */
export async function sweep(backend: Backend, queues: Queues): Promise<void> {
  await markWorkerAlive(backend.store, backend.wallTime());
  const wall = backend.wallTime();
  // So no deadline passes in the first seconds of an outage.
  const now = await readConfirmedTime(backend.store, wall);
  for (const debt of ['due', 'posts', 'computer'] as const) {
    const time = debt === 'due' ? now : wall;
    if (debt !== 'due') await hastenOwed(backend.store, debt, wall, wall + HORIZON);
    const ids = await takeOwed(backend.store, debt, time, time + RETRY_AFTER);
    await Promise.all(ids.map((id) => queues.wake(debt, id)));
  }
}
