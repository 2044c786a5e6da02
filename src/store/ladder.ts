import { KEYS } from './keys.js';
import type { Store } from './store.js';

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
