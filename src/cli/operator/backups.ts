import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { counted } from '../../engine/vocabulary.js';
import { noteRestore } from '../../games/restored.js';
import { fileError, say } from '../../service/files.js';
import { HostError, messageOf } from '../../service/host-error.js';
import { isKnookRunning, withRedis } from '../../service/redis/connect.js';
import { loadSettings } from '../../service/settings.js';
import { type Entry, readBackup, writeBackup } from '../../store/backup-file.js';
import { FormatError, formatKey, RESTORING, requireKnownFormat } from '../../store/format.js';
import { holdsData, replaceAll, snapshot } from '../../store/snapshot.js';
import { Store } from '../../store/store.js';

async function* entriesIn(file: string): AsyncGenerator<Entry> {
  try {
    yield* readBackup(createReadStream(file));
  } catch (error) {
    throw error instanceof FormatError ? error : fileError('read', file, error);
  }
}

/** Reads a backup through, and says what it holds. */
async function contentsOf(file: string): Promise<string> {
  const games = new Set<string>();
  for await (const { key, type } of entriesIn(file))
    if (key.startsWith('game:')) games[type === 'none' ? 'delete' : 'add'](key);
  return counted(games.size, 'game');
}

/** The file appears only once it is whole. It holds seeds and hands, so only its owner may read it. */
async function save(store: Store, file: string): Promise<string> {
  const id = randomUUID();
  const draft = `${file}.${id.slice(0, 8)}.part`;
  try {
    const handle = await open(draft, 'wx', 0o600);
    try {
      for await (const text of writeBackup(snapshot(store, id), new Date())) await handle.appendFile(text);
      await handle.sync();
    } finally {
      await handle.close();
    }
    const contents = await contentsOf(draft);
    await rename(draft, file);
    return contents;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw fileError('write', file, error);
  }
}

export async function backup(file: string, { force }: { force?: boolean }): Promise<void> {
  const settings = await loadSettings();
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
  const contents = await contentsOf(file);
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
      const aside = `${file}.replaced-${Date.now()}`;
      say(`Saved the ${await save(store, aside)} that Redis held to ${aside}.`);
    }
    // No game begins here, and a worker's sweep finds what becomes owed.
    const backend = { store, wallTime: Date.now, newSeed: () => '', wake() {} };
    await replaceAll(store, entriesIn(file), () => noteRestore(backend)).catch((error) => {
      throw new HostError(`The restore stopped half way (${messageOf(error)}). Mend that, and run it again.`);
    });
    say(`Restored ${contents} from ${file}.`);
  });
}
