import type { Redis } from 'ioredis';
import { formatKey, RESTORING } from '../format.js';
import { KEYS } from '../keys.js';
import { scan } from '../scan.js';
import { script } from '../script.js';
import type { Store } from '../store.js';
import type { Entry } from './backup-file.js';

const BATCH = 500;
const MARKER_SECONDS = 60;

const READ = `
local function read(keys)
  local entries = {}
  for n, key in ipairs(keys) do
    local kind = redis.call('TYPE', key).ok
    local value = {}
    if kind == 'string' then value = { redis.call('GET', key) }
    elseif kind == 'hash' then value = redis.call('HGETALL', key)
    elseif kind == 'list' then value = redis.call('LRANGE', key, 0, -1)
    elseif kind == 'set' then value = redis.call('SMEMBERS', key)
    elseif kind == 'zset' then value = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end
    entries[n] = { key, kind, value }
  end
  return entries
end`;
const readKeys = script(`${READ}\nreturn read(KEYS)`);
const readChanged = script(`${READ}
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end
local entries = read(redis.call('SMEMBERS', KEYS[2]))
redis.call('DEL', KEYS[1], KEYS[2])
return entries`);

/** Keys that hold nothing worth keeping. */
const isPassing = (key: string): boolean => /^(tmp:|jobs:|format$)/.test(key);

const outlivesRestore = (key: string): boolean => key === 'format' || key.startsWith(KEYS.forgotten(''));

export async function holdsData(store: Store): Promise<boolean> {
  for await (const keys of scan(store))
    if (keys.some((key) => !isPassing(key) && key !== KEYS.clock && key !== KEYS.linkKey)) return true;
  return false;
}

export async function holdsGames(store: Store): Promise<boolean> {
  for await (const keys of scan(store, 'game:')) if (keys.length > 0) return true;
  return false;
}

export const isBackingUp = async (store: Store): Promise<boolean> =>
  (await store.ask(KEYS.backup, (redis, key) => redis.exists(key))) === 1;

const entriesIn = ({ prefix }: Store, reply: unknown): Entry[] =>
  (reply as [string, Entry['type'], string[]][])
    .map(([key, type, value]) => ({ key: key.slice(prefix.length + 1), type, value }))
    .filter(({ key }) => !isPassing(key));

/**
 * Everything stored, as of the moment that it ends, while games go on. During the scan each transaction notes
 * the keys that it writes, and these are read again at the end in one step. A later entry replaces an earlier one.
 */
export async function* snapshot(store: Store, id: string): AsyncGenerator<Entry[]> {
  const { redis } = store;
  const [marker, changed] = [store.fullKey(KEYS.backup), store.fullKey(KEYS.changedDuringBackup)];
  // A Redis that is out of memory or disk refuses this write, and then every move too, so there is nothing to track.
  const tracked = await redis.set(marker, id, 'EX', MARKER_SECONDS).then(
    () => true,
    (error) => (/\b(OOM|MISCONF)\b/.test(String(error)) ? false : Promise.reject(error)),
  );
  for await (const keys of scan(store)) {
    const wanted = keys.filter((key) => !isPassing(key)).map((key) => store.fullKey(key));
    if (tracked) await redis.expire(marker, MARKER_SECONDS);
    yield entriesIn(store, await readKeys(redis, wanted, []));
  }
  if (!tracked) return;
  const last = await readChanged(redis, [marker, changed], [id]);
  if (!last) throw new Error('another backup began meanwhile');
  yield entriesIn(store, last);
}

function commandsFor(key: string, { type, value }: Entry): string[][] {
  // ZRANGE gives each member before its score, and ZADD wants them the other way round.
  const words = type === 'zset' ? value.map((_, index) => value[index ^ 1] ?? '') : value;
  const command = { string: 'set', hash: 'hset', list: 'rpush', set: 'sadd', zset: 'zadd', none: '' }[type];
  const parts = Array.from({ length: Math.ceil(words.length / 1000) }, (_, n) =>
    words.slice(1000 * n, 1000 * n + 1000),
  );
  return [['del', key], ...parts.map((part) => [command, key, ...part])];
}

async function send(redis: Redis, commands: string[][]): Promise<void> {
  for (const [error] of (await redis.pipeline(commands).exec()) ?? []) if (error) throw error;
}

/** Puts these entries in place of all under the prefix. Until it ends, the stamp keeps Knook from starting. */
export async function replaceAll(
  store: Store,
  entries: AsyncIterable<Entry>,
  format: number,
  finish: () => Promise<void>,
): Promise<void> {
  const { redis, prefix } = store;
  await redis.set(formatKey(prefix), RESTORING);
  for await (const keys of scan(store))
    await send(
      redis,
      keys.filter((key) => !outlivesRestore(key)).map((key) => ['del', store.fullKey(key)]),
    );
  const commands: string[][] = [];
  for await (const entry of entries) {
    commands.push(...commandsFor(store.fullKey(entry.key), entry));
    if (commands.length >= BATCH) await send(redis, commands.splice(0));
  }
  await send(redis, commands);
  await finish();
  await redis.set(formatKey(prefix), format);
}
