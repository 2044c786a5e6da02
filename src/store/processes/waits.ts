import { GRACE } from '../clocks/clock.js';
import { KEYS } from '../keys.js';
import { script } from '../script.js';
import type { Store } from '../store.js';

// The waits that Discord has asked for, which all workers share. A scope is a route, or all of them.

/** The window in which Discord counts an address's refused requests. */
export const REFUSAL_WINDOW = 600_000;

export async function recordWait(store: Store, scope: string, wall: number, time: number): Promise<void> {
  await store.ask(KEYS.wait(scope), (redis, key) => redis.set(key, `${wall} ${time}`, 'PX', time));
}

/** The longest of these scopes' waits that is left, or 0. One recorded by a clock that ran fast is ignored. */
export async function waitLeft(store: Store, scopes: string[], wall: number): Promise<number> {
  const keys = scopes.map((scope) => store.fullKey(KEYS.wait(scope)));
  const waits = await store.ask(KEYS.wait(''), (redis) => redis.mget(keys));
  const left = waits.map((text) => {
    const [from = 0, time = 0] = text?.split(' ').map(Number) ?? [];
    return from > wall + GRACE ? 0 : from + time - wall;
  });
  return Math.max(0, ...left);
}

const count = script(`
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], ${REFUSAL_WINDOW}) end
return count`);

/** Counts a refused request, and returns how many there have been in this window. */
export const countRefusal = (store: Store): Promise<number> =>
  store.ask(KEYS.refusals, (redis, key) => count(redis, [key], []) as Promise<number>);
