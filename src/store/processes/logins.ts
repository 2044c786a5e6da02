import { KEYS } from '../keys.js';
import type { Store } from '../store.js';

const DAY = 86_400_000;

/** When a shard logged in during the last day, latest first. */
export async function recentLogins(store: Store, shard: number, wall: number): Promise<number[]> {
  const times = await store.ask(KEYS.logins(shard), (redis, key) => redis.lrange(key, 0, -1));
  return times.map(Number).filter((time) => wall - time < DAY);
}

export async function recordLogin(store: Store, shard: number, wall: number): Promise<void> {
  await store.ask(KEYS.logins(shard), (redis, key) =>
    redis.multi().lpush(key, wall).ltrim(key, 0, 999).pexpire(key, DAY).exec(),
  );
}
