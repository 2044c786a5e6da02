import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, rmSync } from 'node:fs';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { reshowTournaments } from '../../club/tournaments/restored.js';
import { noteRestore } from '../../games/restored.js';
import { diskRemedy } from '../../service/disk.js';
import { fileError, say } from '../../service/files.js';
import { HostError, messageOf } from '../../service/host-error.js';
import { isKnookRunning, withRedis } from '../../service/redis/connect.js';
import { loadSettings } from '../../service/settings.js';
import { writeBackup } from '../../store/backup-file.js';
import { formatKey, RESTORING, requireKnownFormat } from '../../store/format.js';
import { holdsData, replaceAll, snapshot } from '../../store/snapshot.js';
import { Store } from '../../store/store.js';
import { checkBackup, contentsOf, isStream } from './backup-source.js';
import { unlessInterrupted } from './interruption.js';

/** Deletes the drafts of this file, also one that a `kill -9` left. */
function removeDrafts(file: string): void {
  const [folder, name] = [dirname(file), basename(file)];
  try {
    for (const each of readdirSync(folder))
      if (each.replace(/\.[\da-f]{8}\.part$/, '/') === `${name}/`) rmSync(join(folder, each));
  } catch {
    // Writing there says what is wrong with the folder.
  }
}

async function write(store: Store, id: string, handle: FileHandle): Promise<void> {
  for await (const text of writeBackup(snapshot(store, id), new Date())) await handle.appendFile(text);
  await handle.sync();
}

/** The file appears only once it is whole. It holds seeds and hands, so only its owner may read it. */
async function save(store: Store, file: string): Promise<string> {
  const id = randomUUID();
  const draft = `${file}.${id.slice(0, 8)}.part`;
  removeDrafts(file);
  try {
    const contents = await unlessInterrupted(async () => {
      const handle = await open(draft, 'wx', 0o600);
      await write(store, id, handle).finally(() => handle.close());
      return contentsOf(createReadStream(draft));
    });
    await rename(draft, file);
    return contents;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof HostError) throw new HostError(`${error.message}, so ${file} was not written.`);
    throw fileError('write', file, error);
  }
}

export async function backup(file: string, { force }: { force?: boolean }): Promise<void> {
  const settings = await loadSettings();
  if (isStream(file))
    throw new HostError(
      `${file} is not a file. A backup is checked after it is written, so give a file's name.`,
    );
  if (existsSync(file) && !force)
    throw new HostError(`${file} already exists. Choose another name, or add --force to replace it.`);
  await withRedis(settings, async (redis) => {
    const stamp = await redis.get(formatKey(settings.prefix));
    if (stamp === null)
      throw new HostError(
        "Knook has never run on this Redis, so there is nothing to save. Run this where Knook runs, or set KNOOK_DATA_DIR or REDIS_URL. The sandbox's games are not backed up.",
      );
    requireKnownFormat(stamp, 'This Redis');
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
    // No game begins here, and a worker's sweep finds what becomes owed.
    const backend = { store, wallTime: Date.now, newSeed: () => '', wake() {} };
    const finish = () => noteRestore(backend).then(() => reshowTournaments(backend));
    await unlessInterrupted(() => replaceAll(store, checked.entries(), finish)).catch((error) => {
      const remedy = diskRemedy(error) ?? 'Mend that.';
      throw new HostError(`The restore stopped half way (${messageOf(error)}). ${remedy} Then run it again.`);
    });
    say(`Restored ${checked.contents} from ${file === '-' ? 'standard input' : file}.`);
  }).finally(checked.close);
}
