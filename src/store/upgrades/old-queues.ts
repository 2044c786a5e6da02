import { KEYS } from '../keys.js';
import { scan } from '../scan.js';
import type { Store } from '../store.js';

/** Formats 1 and 2 had two more queues, whose jobs can hold a hand. The sweep finds the computer's turns again. */
export async function dropOldQueues(store: Store): Promise<void> {
  for await (const keys of scan(store, `${KEYS.jobs}:`)) {
    const old = keys.filter((key) => ['computer', 'chores'].includes(key.split(':')[1] ?? ''));
    if (old.length > 0) await store.redis.del(old.map((key) => store.fullKey(key)));
  }
}
