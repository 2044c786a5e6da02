import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

// A server's counts are the fields of one hash, named like `2026-12-28:moves`. They name nobody.

const DAY = 86_400_000;
export const WEEK = 7 * DAY;
/** Time began on a Thursday. */
const FIRST_MONDAY = 4 * DAY;

const COUNTS = ['players', 'games', 'moves'] as const;
export type Count = (typeof COUNTS)[number];

/** The date of the Monday that began this wall time's week, in UTC. */
export const weekOf = (wall: number): string =>
  new Date(wall - ((wall - FIRST_MONDAY) % WEEK)).toISOString().slice(0, 10);

export function addOne(tx: Transaction, guildId: string, week: string, count: Count): void {
  tx.write('HINCRBY', KEYS.activity(guildId), `${week}:${count}`, 1);
}

export function dropActivity(tx: Transaction, guildId: string): void {
  tx.write('DEL', KEYS.activity(guildId));
}

export async function readActivity(
  store: Store,
  guildId: string,
): Promise<{ week: string; count: Count; value: number }[]> {
  const fields = await store.ask(KEYS.activity(guildId), (redis, key) => redis.hgetall(key));
  return Object.entries(fields).flatMap(([field, value]) => {
    const [week = '', name] = field.split(':');
    const count = COUNTS.find((each) => each === name);
    return count ? { week, count, value: Number(value) } : [];
  });
}
