import { randomUUID } from 'node:crypto';
import { KEYS } from '../keys.js';
import { script } from '../script.js';
import type { Store } from '../store.js';

/** How long others wait if the holder dies. */
const LEASE = 10_000;

// A full Redis lets a script go on once it has deleted something. A time of 0 gives the lease up.
const hold = script(`
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('DEL', KEYS[1])
if ARGV[2] ~= '0' then redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2]) end
return 1`);

/** Does the work unless another process is doing work of that name, and says whether it did. */
export async function alone(store: Store, name: string, work: () => Promise<unknown>): Promise<boolean> {
  const id = randomUUID();
  const holdFor = (time: number) => hold(store.redis, [store.fullKey(KEYS.lease(name))], [id, time]);
  if ((await holdFor(LEASE)) === 0) return false;
  const renewal = setInterval(() => holdFor(LEASE).catch(() => {}), LEASE / 5).unref();
  try {
    await work();
    return true;
  } finally {
    clearInterval(renewal);
    await holdFor(0).catch(() => {});
  }
}
