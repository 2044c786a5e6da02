import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

export const topOfLadder = (
  store: Store,
  guildId: string,
  variant: string,
  count: number,
): Promise<string[]> =>
  store.ask(KEYS.ladder(guildId, variant), (redis, key) => redis.zrevrange(key, 0, count - 1));

/** From 0, or null for someone with no rating. */
export const placeOnLadder = (
  store: Store,
  guildId: string,
  variant: string,
  userId: string,
): Promise<number | null> =>
  store.ask(KEYS.ladder(guildId, variant), (redis, key) => redis.zrevrank(key, userId));

export const putOnLadder = (
  tx: Transaction,
  guildId: string,
  variant: string,
  userId: string,
  rating: number,
): void => tx.write('ZADD', KEYS.ladder(guildId, variant), rating, userId);

export const takeOffLadder = (tx: Transaction, guildId: string, variant: string, userId: string): void =>
  tx.write('ZREM', KEYS.ladder(guildId, variant), userId);
