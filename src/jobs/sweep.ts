import { type Backend, momentOf } from '../games/backend.js';
import { markWorkerAlive } from '../store/clock.js';
import { takeOwed } from '../store/owed.js';
import type { Queues } from './queues.js';

/** How long owed work is left alone after a job has been asked for. */
const RETRY_AFTER = 10_000;

/** Keeps time, and asks for a job for whatever is due or has been owed too long. It reads nothing else. */
export async function sweep(backend: Backend, queues: Queues): Promise<void> {
  await markWorkerAlive(backend.store, backend.wallTime());
  const { now, wall } = await momentOf(backend);
  for (const debt of ['due', 'posts', 'computer'] as const) {
    const time = debt === 'due' ? now : wall;
    const ids = await takeOwed(backend.store, debt, time, time + RETRY_AFTER);
    await Promise.all(ids.map((id) => queues.wake(debt, id)));
  }
}
