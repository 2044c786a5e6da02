import { setTimeout as sleep } from 'node:timers/promises';
import { forgetAgain } from '../../club/forgetting.js';
import { reshowTournaments } from '../../club/tournaments/restored.js';
import type { Backend } from '../../games/backend.js';
import { noteRestore } from '../../games/posts/restored.js';
import { clearRestoreNews, owesRestoreNews } from '../../store/backups/upkeep.js';
import { checkFormat, FORMAT_VERSION, storedFormat } from '../../store/format.js';
import { alone } from '../../store/processes/lease.js';
import { dropOldQueues } from '../../store/upgrades/old-queues.js';
import { HostError, messageOf } from '../host-error.js';
import type { Log } from '../log.js';
import type { BackupFolder } from './folder.js';

/** This writes the present format, so after a restore of an older one it waits for the upgrade. */
export async function tellOfRestore(backend: Backend): Promise<void> {
  await noteRestore(backend);
  await forgetAgain(backend);
  await reshowTournaments(backend);
}

/** Brings the stored data to the present format, after a backup. Of processes that start at once, one does it. */
export async function upgradeData(backend: Backend, folder: BackupFolder, log: Log): Promise<void> {
  const { store } = backend;
  const { redis, prefix } = store;
  async function upgrade(): Promise<void> {
    const format = await storedFormat(redis, prefix);
    if (format !== null && format < FORMAT_VERSION) {
      const file = await folder.save(store, `format-${format}`).catch((error) => {
        throw new HostError(
          `Knook must back up its data before it upgrades it, and could not. Nothing was changed. ${messageOf(error)}`,
        );
      });
      log.logger.warn(
        { file },
        `Upgrading the data from format ${format} to ${FORMAT_VERSION}. To go back, use this backup: see docs/hosting.md`,
      );
      await dropOldQueues(store);
    }
    await checkFormat(redis, prefix);
    if (await owesRestoreNews(store)) await tellOfRestore(backend);
    await clearRestoreNews(store);
  }
  while ((await storedFormat(redis, prefix)) !== FORMAT_VERSION || (await owesRestoreNews(store)))
    if (!(await alone(store, 'backup', upgrade))) await sleep(100);
}
