import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Redis } from 'ioredis';
import { rewriteFile } from './rewrite.js';

// A Redis whose files are deleted goes on writing to them, and says nothing. Its next start would be empty.

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8').trim() : '');

/** Empty if the folder has been deleted. */
export const workingFolderOf = async (redis: Redis): Promise<string> =>
  ((await redis.config('GET', 'dir')) as string[])[1] ?? '';

export const addressIn = (folder: string): string => textOf(join(folder, 'address'));

function hasWholeFile(folder: string): boolean {
  // Redis 7 split the one file into a folder with a manifest.
  const parts = join(folder, 'appendonlydir');
  const names = textOf(join(parts, 'appendonly.aof.manifest')).match(/(?<=^file )\S+(?=.* type [bi])/gm);
  return names
    ? names.every((name) => existsSync(join(parts, name)))
    : existsSync(join(folder, 'appendonly.aof'));
}

/** Whether the next start in this folder would find this server, and all that it holds. */
export const isAtHome = async (redis: Redis, folder: string, url: string): Promise<boolean> =>
  (await workingFolderOf(redis)) === folder &&
  addressIn(folder) === url &&
  // A rewrite may end between reading the manifest and looking for its files.
  (hasWholeFile(folder) || hasWholeFile(folder));

/** Has the server write all that it holds to the folder again. Files that are not its own are moved aside. */
export async function bringHome(redis: Redis, folder: string, url: string): Promise<void> {
  if ((await workingFolderOf(redis)) !== folder) {
    if (existsSync(folder) && readdirSync(folder).some((name) => /^(address|appendonly)/.test(name)))
      renameSync(folder, `${folder}.displaced-${Date.now()}`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    await redis.config('SET', 'dir', folder);
  }
  const draft = join(folder, `address.${process.pid}`);
  writeFileSync(draft, url, { mode: 0o600 });
  renameSync(draft, join(folder, 'address'));
  await rewriteFile(redis);
}
