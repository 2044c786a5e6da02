import { KEYS } from '../keys.js';
import type { Store } from '../store.js';

// A restore loses what happened after its backup. That stretch began no earlier than the clock's last tick in it.

/** Notes, for `life` milliseconds, where the backup that has just been loaded ends. */
export async function markLostStretch(store: Store, life: number): Promise<void> {
  const aliveAt = await store.ask(KEYS.clock, (redis, key) => redis.hget(key, 'aliveAt'));
  if (aliveAt) await store.ask(KEYS.restored, (redis, key) => redis.set(key, aliveAt, 'PX', life));
}

/** In wall time. Null if there has been no restore of late. */
export const lostStretchStart = async (store: Store): Promise<number | null> =>
  Number(await store.ask(KEYS.restored, (redis, key) => redis.get(key))) || null;

/** Whether this server has been searched for what happened in that stretch. */
export const isSearched = async (store: Store, guildId: string): Promise<boolean> =>
  (await store.ask(KEYS.searched, (redis, key) => redis.sismember(key, guildId))) === 1;

export async function markSearched(store: Store, guildId: string): Promise<void> {
  const life = await store.ask(KEYS.restored, (redis, key) => redis.pttl(key));
  await store.ask(KEYS.searched, (redis, key) => redis.multi().sadd(key, guildId).pexpire(key, life).exec());
}
