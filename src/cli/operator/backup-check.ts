import { sep } from 'node:path';
import { BackupFolder } from '../../service/backups/folder.js';
import type { Finding } from '../../service/redis/inspect.js';
import type { Settings } from '../../service/settings.js';
import { backupFailure } from '../../store/backups/upkeep.js';
import type { Store } from '../../store/store.js';

/** Whether the daily backups are made. It throws, with the cause, if their folder cannot be written. */
export async function checkBackups(settings: Settings, store: Store, isBlank: boolean): Promise<Finding[]> {
  const folder = new BackupFolder(settings);
  folder.requireWritable();
  const failure = await backupFailure(store);
  if (failure)
    return [{ verdict: 'fail', text: `The last daily backup failed. ${failure} A worker keeps trying.` }];
  const [newest] = folder.list();
  const warnings = [
    isBlank &&
      newest &&
      `Redis is empty, but there are backups. If games were lost, run \`knook restore ${newest.file}\`.`,
    !settings.redisUrl &&
      (folder.path + sep).startsWith(settings.dataDir + sep) &&
      'The backups are inside the data folder, and would be lost with it. Set KNOOK_BACKUP_DIR to another folder.',
  ];
  return [
    {
      verdict: 'ok',
      text: newest ? `The newest backup is ${newest.file}.` : `Backups go to ${folder.path}.`,
    },
    ...warnings.flatMap((text): Finding[] => (text ? [{ verdict: 'warn', text }] : [])),
  ];
}
