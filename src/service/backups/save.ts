import { randomUUID } from 'node:crypto';
import { createReadStream, readdirSync, rmSync } from 'node:fs';
import { type FileHandle, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { counted } from '../../engine/vocabulary.js';
import { readBackup, writeBackup } from '../../store/backups/backup-file.js';
import { snapshot } from '../../store/backups/snapshot.js';
import { FORMAT_VERSION, storedFormat } from '../../store/format.js';
import type { Store } from '../../store/store.js';
import { fileError } from '../files.js';
import { HostError } from '../host-error.js';

/** What the name of a backup ends in until the backup is whole. */
export const DRAFT = /\.[\da-f]{8}\.part$/;

/** Reads a backup through, and says what it holds. */
export async function contentsOf(
  chunks: AsyncIterable<Uint8Array>,
): Promise<{ contents: string; format: number }> {
  const games = new Set<string>();
  let format = FORMAT_VERSION;
  const entries = readBackup(chunks, (stated) => {
    format = stated;
  });
  for await (const { key, type } of entries)
    if (key.startsWith('game:')) games[type === 'none' ? 'delete' : 'add'](key);
  return { contents: counted(games.size, 'game'), format };
}

/** Deletes the drafts of this file, also one that a `kill -9` left. */
function removeDrafts(file: string): void {
  const [folder, name] = [dirname(file), basename(file)];
  try {
    for (const each of readdirSync(folder))
      if (each.replace(DRAFT, '/') === `${name}/`) rmSync(join(folder, each));
  } catch {
    // Writing there says what is wrong with the folder.
  }
}

async function write(store: Store, id: string, handle: FileHandle): Promise<void> {
  const formatNow = async () => (await storedFormat(store.redis, store.prefix)) ?? FORMAT_VERSION;
  const format = await formatNow();
  for await (const text of writeBackup(snapshot(store, id), new Date(), format))
    await handle.appendFile(text);
  if ((await formatNow()) !== format) throw new HostError('The data was upgraded meanwhile');
  await handle.sync();
}

/**
 * Says what it saved. The file appears only once it is whole. It holds seeds and hands, so only its owner may
 * read it. `guard` may cut the writing short.
 */
export async function saveBackup(
  store: Store,
  file: string,
  guard = (work: () => Promise<string>) => work(),
): Promise<string> {
  const id = randomUUID();
  const draft = `${file}.${id.slice(0, 8)}.part`;
  removeDrafts(file);
  try {
    const saved = await guard(async () => {
      const handle = await open(draft, 'wx', 0o600);
      await write(store, id, handle).finally(() => handle.close());
      return (await contentsOf(createReadStream(draft))).contents;
    });
    await rename(draft, file);
    return saved;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof HostError) throw new HostError(`${error.message}, so ${file} was not written.`);
    throw fileError('write', file, error);
  }
}
