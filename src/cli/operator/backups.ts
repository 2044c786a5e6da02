import { existsSync } from 'node:fs';
import { randomSeed } from '../../games/ids.js';
import { BackupFolder } from '../../service/backups/folder.js';
import { saveBackup } from '../../service/backups/save.js';
import { tellOfRestore } from '../../service/backups/upgrade.js';
import { diskRemedy } from '../../service/disk.js';
import { say } from '../../service/files.js';
import { HostError, messageOf } from '../../service/host-error.js';
import { isKnookRunning, withRedis } from '../../service/redis/connect.js';
import { loadSettings } from '../../service/settings.js';
import { holdsData, replaceAll } from '../../store/backups/snapshot.js';
import { putOffRestoreNews } from '../../store/backups/upkeep.js';
import {
  FORMAT_VERSION,
  formatKey,
  RESTORING,
  requireKnownFormat,
  storedFormat,
} from '../../store/format.js';
import { putBackMarks } from '../../store/people/forgotten.js';
import { Store } from '../../store/store.js';
import { checkBackup, isStream } from './backup-source.js';
import { unlessInterrupted } from './interruption.js';

const save = (store: Store, file: string): Promise<string> => saveBackup(store, file, unlessInterrupted);

export async function backup(file: string, { force }: { force?: boolean }): Promise<void> {
  const settings = await loadSettings();
  if (isStream(file))
    throw new HostError(
      `${file} is not a file. A backup is checked after it is written, so give a file's name.`,
    );
  if (existsSync(file) && !force)
    throw new HostError(`${file} already exists. Choose another name, or add --force to replace it.`);
  await withRedis(settings, async (redis) => {
    if ((await storedFormat(redis, settings.prefix)) === null)
      throw new HostError(
        "Knook has never run on this Redis, so there is nothing to save. Run this where Knook runs, or set KNOOK_DATA_DIR or REDIS_URL. The sandbox's games are not backed up.",
      );
    say(`Saved ${await save(new Store(redis, settings.prefix), file)} to ${file}.`);
  });
}

export async function restore(file: string, { force }: { force?: boolean }): Promise<void> {
  const settings = await loadSettings();
  const checked = await checkBackup(file);
  await withRedis(settings, async (redis) => {
    const store = new Store(redis, settings.prefix);
    const stamp = await redis.get(formatKey(settings.prefix));
    if (stamp !== null && stamp !== RESTORING) requireKnownFormat(stamp, 'This Redis');
    const replaces = stamp !== RESTORING && (await holdsData(store));
    if (replaces && !force)
      throw new HostError(
        "This Redis already holds Knook's data. Nothing was changed. Add --force to replace it.",
      );
    if (await isKnookRunning(redis, settings))
      throw new HostError(
        'Knook is running on this Redis. Nothing was changed. Stop every bot and worker first.',
      );
    if (replaces) {
      const aside = `${isStream(file) ? 'knook' : file}.replaced-${Date.now()}`;
      say(`Saved the ${await save(store, aside)} that Redis held to ${aside}.`);
    }
    // A worker's sweep finds what becomes owed.
    const backend = { store, wallTime: Date.now, newSeed: randomSeed, wake() {} };
    // Older data is left just as it was saved, so that the Knook which wrote it can still open it.
    const isOlder = checked.format < FORMAT_VERSION;
    const marks = new BackupFolder(settings).marks();
    async function finish(): Promise<void> {
      await putBackMarks(store, marks, Date.now());
      await (isOlder ? putOffRestoreNews(store) : tellOfRestore(backend));
    }
    await unlessInterrupted(() => replaceAll(store, checked.entries(), checked.format, finish)).catch(
      (error) => {
        const remedy = diskRemedy(error) ?? 'Fix that.';
        throw new HostError(
          `The restore stopped half way (${messageOf(error)}). ${remedy} Then run it again.`,
        );
      },
    );
    say(`Restored ${checked.contents} from ${file === '-' ? 'standard input' : file}.`);
    if (isOlder)
      say(
        `They have the older format ${checked.format}. Starting this Knook upgrades them. To go back to the older Knook instead, see docs/hosting.md.`,
      );
  }).finally(checked.close);
}
