import { uptime } from 'node:os';
import { KEYS } from '../keys.js';
import { script } from '../script.js';
import type { Store } from '../store.js';

// Knook time is wall time less all the time for which Knook was down. Deadlines are kept in it,
// so an outage is given back to every game at once, with no write to any of them.

/** Machines whose clocks differ by more do not agree on the time, and a longer step back is not time that passed. */
export const GRACE = 20_000;
/** A longer silence of the workers or of a shard is an outage, and all of it is given back. */
const LONGEST_SILENCE = 6000;

export interface Moment {
  /** Knook time. */
  now: number;
  wall: number;
}

export async function readClock(store: Store, wall: number): Promise<Moment> {
  const [aliveAt, backAt, downtime] = await store.ask(KEYS.clock, (redis, key) =>
    redis.hmget(key, 'aliveAt', 'backAt', 'downtime'),
  );
  const last = Number(aliveAt ?? wall);
  const since = wall - Math.max(last, Math.min(wall, Number(backAt)));
  return { now: last + (since > LONGEST_SILENCE ? 0 : Math.max(-GRACE, since)) - Number(downtime), wall };
}

/** The Knook time up to which every shard is known to have heard players. What follows may yet be given back. */
export async function readConfirmedTime(store: Store, wall: number): Promise<number> {
  const [aliveAt, downtime] = await store.ask(KEYS.clock, (redis, key) =>
    redis.hmget(key, 'aliveAt', 'downtime'),
  );
  return Number(aliveAt ?? wall) - Number(downtime);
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

/** Whether a worker and every shard have been alive of late. */
export async function isTicking(store: Store, wall: number): Promise<boolean> {
  const aliveAt = await store.ask(KEYS.clock, (redis, key) => redis.hget(key, 'aliveAt'));
  return Math.abs(wall - Number(aliveAt)) <= GRACE;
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

/** A shard tells that it could not hear players until now, however short that was. */
export async function markShardBack(store: Store, wall: number): Promise<void> {
  await store.ask(KEYS.clock, (redis, key) => redis.hset(key, 'backAt', wall));
}

const advance = script(`
local wall, grace, step = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local heard = wall
redis.call('HSETNX', KEYS[1], 'aliveAt', ARGV[1])
for shard = 0, tonumber(redis.call('HGET', KEYS[2], 'count') or 1) - 1 do
  local beat = tonumber(redis.call('HGET', KEYS[2], shard) or 0)
  if math.abs(wall - beat) > grace then return 0 end
  heard = math.min(heard, beat)
end
local last = tonumber(redis.call('HGET', KEYS[1], 'aliveAt'))
local back = math.min(heard, tonumber(redis.call('HGET', KEYS[1], 'backAt') or 0))
local silence, since = heard - last, heard - math.max(last, back)
local lost = silence - (since > ${LONGEST_SILENCE} and 0 or math.max(-grace, since))
redis.call('HDEL', KEYS[1], 'backAt')
if lost ~= 0 then redis.call('HINCRBY', KEYS[1], 'downtime', string.format('%d', lost)) end
local jump = math.min(lost, step > grace and step or 0)
if jump ~= 0 then redis.call('HINCRBY', KEYS[1], 'jumps', string.format('%d', jump)) end
if silence > 0 or lost ~= 0 then redis.call('HSET', KEYS[1], 'aliveAt', string.format('%d', heard)) end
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
