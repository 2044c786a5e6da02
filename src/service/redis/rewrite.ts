import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Backend } from '../../games/backend.js';
import { HOUR } from '../../games/time.js';
import { noteRewrite, readRewrites } from '../../store/backups/upkeep.js';
import { alone } from '../../store/processes/lease.js';
import { HostError, messageOf } from '../host-error.js';
import type { Log } from '../log.js';
import { repeat } from '../repeat.js';

const LOOK_EVERY = 2000;
/** The last posts of a person's games still hold their name, until they are made. */
const SETTLE_TIME = 15_000;

async function whenNotRewriting(redis: Redis): Promise<string> {
  for (;;) {
    const info = await redis.info('persistence');
    if (!/^aof_rewrite_(in_progress|scheduled):1/m.test(info)) return info;
    await sleep(50);
  }
}

/** Has Redis write its append-only file afresh, if it keeps one, and waits for that. */
export async function rewriteFile(redis: Redis): Promise<void> {
  // A rewrite that is under way began with older data.
  if (!/^aof_enabled:1/m.test(await whenNotRewriting(redis))) return;
  await redis.bgrewriteaof().catch((error) => {
    throw error.name === 'ReplyError'
      ? new HostError(`Redis refuses BGREWRITEAOF: ${messageOf(error)}`)
      : error;
  });
  if (/^aof_last_bgrewrite_status:err/m.test(await whenNotRewriting(redis)))
    throw new HostError("Redis could not rewrite its append-only file. Redis's own log says why.");
}

/** Clears erased data out of Redis's file within a minute, but at most once an hour. Returns what stops it. */
export function rewriteAfterErasures({ store, wallTime }: Backend, log: Log): () => Promise<void> {
  const since = (time: number) => Math.abs(wallTime() - time);
  const failed = (error: unknown) => log.report(error, "Deleted data is still in Redis's append-only file");
  let firstSeen: number | null = null;

  async function isDue(): Promise<boolean> {
    const { erasedAt, rewrittenAt } = await readRewrites(store);
    firstSeen = erasedAt === null ? null : (firstSeen ?? erasedAt);
    return firstSeen !== null && since(firstSeen) >= SETTLE_TIME && since(rewrittenAt) >= HOUR;
  }

  async function rewrite(): Promise<void> {
    if (!(await isDue())) return;
    const { erasedAt } = await readRewrites(store);
    let covered = since(erasedAt ?? 0) >= SETTLE_TIME ? erasedAt : null;
    await rewriteFile(store.redis).catch((error) => {
      // A lost connection is tried again at once, and a refusal in an hour.
      if (!(error instanceof HostError)) throw error;
      failed(error);
      covered = null;
    });
    await noteRewrite(store, wallTime(), covered);
  }

  async function look(): Promise<void> {
    // That Redis is out of reach is reported elsewhere.
    if (await isDue().catch(() => false)) await alone(store, 'rewrite', rewrite);
  }
  return repeat(LOOK_EVERY, look, failed);
}
