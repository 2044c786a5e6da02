import { uptime } from 'node:os';
import { KEYS } from '../keys.js';
import { script } from '../script.js';
import type { Store } from '../store.js';

// Knook time is wall time less all the time for which Knook was down. Deadlines are kept in it,
// so an outage is given back to every game at once, with no write to any of them.

/** A longer silence is an outage, and a longer step of the system's clock, either way, is not time that passed. */
export const GRACE = 20_000;

export interface Moment {
  /** Knook time. */
  now: number;
  wall: number;
}

export async function readClock(store: Store, wall: number): Promise<Moment> {
  const [aliveAt, downtime] = await store.ask(KEYS.clock, (redis, key) =>
    redis.hmget(key, 'aliveAt', 'downtime'),
  );
  const last = Number(aliveAt ?? wall);
  return { now: Math.max(last - GRACE, Math.min(wall, last + GRACE)) - Number(downtime ?? 0), wall };
}

/** The wall time as last confirmed, less all the `jumps` that the system's clock is known to have made. */
export async function readSteadyClock(
  store: Store,
  wall: number,
): Promise<{ steady: number; jumps: number }> {
  const [aliveAt, stored] = await store.ask(KEYS.clock, (redis, key) => redis.hmget(key, 'aliveAt', 'jumps'));
  const jumps = Number(stored ?? 0);
  return { steady: Math.min(wall, Number(aliveAt ?? wall) + GRACE) - jumps, jumps };
}

/** A shard tells that it can hear players. */
export async function markShardAlive(
  store: Store,
  shard: number,
  shardCount: number,
  wall: number,
): Promise<void> {
  await store.ask(KEYS.shards, (redis, key) => redis.hset(key, 'count', shardCount, shard, wall));
}

const advance = script(`
local wall, grace, step = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
redis.call('HSETNX', KEYS[1], 'aliveAt', ARGV[1])
for shard = 0, tonumber(redis.call('HGET', KEYS[2], 'count') or 1) - 1 do
  if math.abs(wall - tonumber(redis.call('HGET', KEYS[2], shard) or 0)) > grace then return 0 end
end
local silence = wall - tonumber(redis.call('HGET', KEYS[1], 'aliveAt'))
local lost = silence - math.max(-grace, math.min(silence, grace))
if lost ~= 0 then redis.call('HINCRBY', KEYS[1], 'downtime', string.format('%d', lost)) end
local jump = math.min(lost, step > grace and step or 0)
if jump ~= 0 then redis.call('HINCRBY', KEYS[1], 'jumps', string.format('%d', jump)) end
if silence > 0 or lost ~= 0 then redis.call('HSET', KEYS[1], 'aliveAt', ARGV[1]) end
return 1`);

/** When the machine started, by its clock at each worker's last tick. A jump moves this, and an outage does not. */
const bootTimes = new WeakMap<Store, number>();

/** A worker tells that it runs. Time passes only while every shard is alive too, and agrees on the time. */
export async function markWorkerAlive(store: Store, wall: number): Promise<void> {
  const bootTime = Math.round(wall - 1000 * uptime());
  const step = bootTime - (bootTimes.get(store) ?? bootTime);
  const hasTicked = await store.ask(KEYS.clock, (redis, key) =>
    advance(redis, [key, store.fullKey(KEYS.shards)], [wall, GRACE, step]),
  );
  if (hasTicked || !bootTimes.has(store)) bootTimes.set(store, bootTime);
}
