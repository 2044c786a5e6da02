import { rmSync } from 'node:fs';
import { DAY, HOUR } from '../../games/time.js';
import { holdsGames, isBackingUp } from '../../store/backups/snapshot.js';
import { lastErasure, setBackupFailure } from '../../store/backups/upkeep.js';
import { readMarks } from '../../store/people/forgotten.js';
import { alone } from '../../store/processes/lease.js';
import type { Store } from '../../store/store.js';
import { messageOf } from '../host-error.js';
import type { Log } from '../log.js';
import { repeat } from '../repeat.js';
import type { BackupFolder } from './folder.js';

const KEPT_FOR = 7 * DAY;
const LOOK_EVERY = 5000;

/** Keeps a backup for each day of the last week. Returns what stops it. */
export function keepDailyBackups(store: Store, folder: BackupFolder, log: Log): () => Promise<void> {
  const dailies = () => folder.list().filter(({ isDaily }) => isDaily);
  const isDue = () => !dailies().some(({ isOfThisRedis, age }) => isOfThisRedis && Math.abs(age) < DAY);
  let isKnownWell = false;
  let failures = 0;
  let retryAt = 0;
  let copiedErasure: string | null = null;

  async function save(): Promise<void> {
    // The later of two backups ends the earlier, so this one waits for the host's own.
    if (!isDue() || (await isBackingUp(store))) return;
    log.logger.info({ file: await folder.save(store, 'daily') }, 'The daily backup is saved');
  }

  async function deleteExpired(): Promise<void> {
    const all = dailies();
    const expired = all.filter(({ age }) => age >= KEPT_FOR);
    if (expired.length === 0) return;
    // A Knook that comes back empty after a long stop has probably lost its data. Its host gets a day to see that.
    if (all.length - expired.length < 2 && !(await holdsGames(store))) return;
    for (const { file } of expired) rmSync(file, { force: true });
  }

  async function copyMarks(): Promise<void> {
    const erasure = await lastErasure(store);
    if (erasure !== copiedErasure) folder.keepMarks(await readMarks(store));
    copiedErasure = erasure;
    folder.dropExpiredMarks();
  }

  async function look(): Promise<void> {
    if (performance.now() < retryAt || store.redis.status !== 'ready') return;
    await copyMarks();
    if (isDue()) await alone(store, 'backup', save);
    if (isDue()) return;
    await deleteExpired();
    if (!isKnownWell) await setBackupFailure(store, null);
    [isKnownWell, failures] = [true, 0];
  }

  return repeat(LOOK_EVERY, look, (error) => {
    isKnownWell = false;
    retryAt = performance.now() + Math.min(HOUR, LOOK_EVERY * (2 ** failures++ - 1));
    log.report(error, 'The daily backup failed');
    void setBackupFailure(store, messageOf(error)).catch(() => {});
  });
}
