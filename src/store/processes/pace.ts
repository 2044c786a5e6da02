import { KEYS } from '../keys.js';
import { NOW, script } from '../script.js';
import type { Store } from '../store.js';

// All workers share a fixed number of permits. One is held from before a request until a second after its
// answer, so however a request is delayed on its way, no second at Discord sees more than that number.

/** How long a permit is lost for if its worker dies. */
const LEASE = 5000;

const take = script(`${NOW}
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
-- These were taken while Redis's clock ran fast.
redis.call('ZREMRANGEBYSCORE', KEYS[1], now + ${2 * LEASE}, '+inf')
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[2]) then
  return math.min(1000, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] - now)
end
redis.call('ZADD', KEYS[1], now + ${LEASE}, ARGV[1])
return 0`);

const giveBack = script(`${NOW}
redis.call('ZADD', KEYS[1], now + 1001, ARGV[1])`);

/** Returns 0 with the permit taken, or else the milliseconds until one may be free. */
export const takePermit = (store: Store, id: string, permits: number): Promise<number> =>
  store.ask(KEYS.pace, (redis, key) => take(redis, [key], [id, permits]) as Promise<number>);

export const returnPermit = (store: Store, id: string): Promise<unknown> =>
  store.ask(KEYS.pace, (redis, key) => giveBack(redis, [key], [id]));
