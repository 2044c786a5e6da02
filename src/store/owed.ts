import { type Debt, KEYS } from './keys.js';
import { script } from './script.js';
import type { Store } from './store.js';
import type { Transaction } from './transaction.js';

export type { Debt };

const BATCH = 500;

const take = script(`
local ids = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ${BATCH})
for _, id in ipairs(ids) do redis.call('ZADD', KEYS[1], ARGV[2], id) end
return ids`);

/** The ids whose time has come. They stay owed, and come up again at `retryAt` unless their work is done. */
export const takeOwed = (store: Store, debt: Debt, now: number, retryAt: number): Promise<string[]> =>
  store.ask(KEYS.owed(debt), (redis, key) => take(redis, [key], [now, retryAt]) as Promise<string[]>);

const hasten = script(`
for _, id in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], ARGV[2], '+inf', 'LIMIT', 0, ${BATCH})) do
  redis.call('ZADD', KEYS[1], ARGV[1], id)
end`);

/** Makes whatever is put off beyond `horizon` owed now. */
export async function hastenOwed(store: Store, debt: Debt, now: number, horizon: number): Promise<void> {
  await store.ask(KEYS.owed(debt), (redis, key) => hasten(redis, [key], [now, horizon]));
}

export async function postpone(store: Store, debt: Debt, id: string, until: number): Promise<void> {
  await store.ask(KEYS.owed(debt), (redis, key) => redis.zadd(key, 'XX', until, id));
}

export const countOwed = (store: Store, debt: Debt): Promise<number> =>
  store.ask(KEYS.owed(debt), (redis, key) => redis.zcard(key));

export const markOwed = (tx: Transaction, debt: Debt, id: string, time: number): void =>
  tx.write('ZADD', KEYS.owed(debt), time, id);

export const clearOwed = (tx: Transaction, debt: Debt, id: string): void =>
  tx.write('ZREM', KEYS.owed(debt), id);
