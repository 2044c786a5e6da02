import { GRACE } from '../clocks/clock.js';
import { KEYS } from '../keys.js';
import type { Store } from '../store.js';

/** The shards whose silence, or whose other idea of the time, stops the clocks. Null if no bot has said how many there are. */
export async function missingShards(store: Store, wall: number): Promise<number[] | null> {
  const { count, ...beats } = await store.ask(KEYS.shards, (redis, key) => redis.hgetall(key));
  if (count === undefined) return null;
  return Array.from({ length: Number(count) }, (_, shard) => shard).filter(
    (shard) => Math.abs(wall - Number(beats[shard] ?? 0)) > GRACE,
  );
}
