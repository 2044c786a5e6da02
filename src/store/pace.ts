import { KEYS } from './keys.js';
import { script } from './script.js';
import type { Store } from './store.js';

// Redis's own clock, in microseconds, is the one that all machines share.
const reserve = script(`
local time = redis.call('TIME')
local now = time[1] * 1e6 + time[2]
local slot = math.max(now, tonumber(redis.call('GET', KEYS[1]) or 0))
redis.call('SET', KEYS[1], string.format('%d', slot + ARGV[1]), 'PX', 60000)
return math.floor((slot - now) / 1000)`);

/** Takes the next of the evenly spaced slots that all workers share. Returns the milliseconds until it. */
export const reserveSlot = (store: Store, perSecond: number): Promise<number> =>
  store.ask(
    KEYS.pace,
    (redis, key) => reserve(redis, [key], [Math.ceil(1e6 / perSecond)]) as Promise<number>,
  );
