import { KEYS } from '../keys.js';
import { script } from '../script.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

// What all processes must know of backups, restores and Redis's own files.

// As in `lease.ts`, deleting first lets this through on a full Redis.
const overwrite = script(`
redis.call('DEL', KEYS[1])
if ARGV[1] ~= '' then redis.call('SET', KEYS[1], ARGV[1]) end`);

/** Why the last daily backup failed. Null if it did not. */
export const backupFailure = (store: Store): Promise<string | null> =>
  store.ask(KEYS.backupFailure, (redis, key) => redis.get(key));

export const setBackupFailure = (store: Store, cause: string | null): Promise<unknown> =>
  store.ask(KEYS.backupFailure, (redis, key) => overwrite(redis, [key], [cause ?? '']));

const lastTick = async (store: Store): Promise<string> =>
  (await store.ask(KEYS.clock, (redis, key) => redis.hget(key, 'aliveAt'))) ?? 'never';

/** Leaves it to the next start to tell games of a restore. */
export async function putOffRestoreNews(store: Store): Promise<void> {
  const tick = await lastTick(store);
  await store.ask(KEYS.restoreNews, (redis, key) => redis.set(key, tick));
}

/** If the clock has ticked since the restore, an older Knook has played on, and the news is stale. */
export async function owesRestoreNews(store: Store): Promise<boolean> {
  const tick = await store.ask(KEYS.restoreNews, (redis, key) => redis.get(key));
  return tick !== null && tick === (await lastTick(store));
}

export const clearRestoreNews = (store: Store): Promise<unknown> =>
  store.ask(KEYS.restoreNews, (redis, key) => redis.del(key));

/** What was erased stays in Redis's append-only file until that is rewritten. */
export const noteErasure = (tx: Transaction, wall: number): void =>
  tx.write('HSET', KEYS.rewrite, 'erasedAt', wall);

/** It changes with each erasure. Null if there has been none. */
export const lastErasure = (store: Store): Promise<string | null> =>
  store.ask(KEYS.rewrite, (redis, key) => redis.hget(key, 'erasedAt'));

/** In wall time. `erasedAt` is null if the last rewrite covered every erasure. */
export async function readRewrites(store: Store): Promise<{ erasedAt: number | null; rewrittenAt: number }> {
  const { erasedAt, covered, rewrittenAt } = await store.ask(KEYS.rewrite, (redis, key) =>
    redis.hgetall(key),
  );
  return { erasedAt: erasedAt === covered ? null : Number(erasedAt), rewrittenAt: Number(rewrittenAt ?? 0) };
}

export const noteRewrite = (store: Store, wall: number, covered: number | null): Promise<unknown> =>
  store.ask(KEYS.rewrite, (redis, key) => redis.hset(key, 'rewrittenAt', wall, 'covered', covered ?? ''));
