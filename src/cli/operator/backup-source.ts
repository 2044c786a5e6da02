import { randomUUID } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { contentsOf } from '../../service/backups/save.js';
import { fileError } from '../../service/files.js';
import { type Entry, readBackup } from '../../store/backups/backup-file.js';
import { FormatError } from '../../store/format.js';

const STANDARD_INPUT = /^(-|\/dev\/stdin|\/dev\/fd\/0)$/;

/** Whether the path names a pipe, a device or an open stream, rather than a file in a folder. */
export function isStream(path: string): boolean {
  if (/^(-|\/dev\/std\w+|\/(dev|proc\/\w+)\/fd\/\d+)$/.test(path)) return true;
  try {
    const found = statSync(path);
    return !found.isFile() && !found.isDirectory();
  } catch {
    return false;
  }
}

/** A backup that has been checked to its end, and can be read again. */
export interface CheckedBackup {
  contents: string;
  format: number;
  entries(): AsyncIterable<Entry>;
  close(): Promise<void>;
}

const cannotSpool = (error: unknown) => Promise.reject(fileError('write', tmpdir(), error));

/** A file with no name, so that it goes with the process however that ends. */
async function openSpool(): Promise<FileHandle> {
  const path = join(tmpdir(), `knook-${randomUUID()}`);
  const spool = await open(path, 'wx+', 0o600).catch(cannotSpool);
  await rm(path);
  return spool;
}

/** A stream can be read only once, so it is copied as it is checked. */
async function* copied(path: string, spool: FileHandle): AsyncGenerator<Uint8Array> {
  for await (const chunk of STANDARD_INPUT.test(path) ? process.stdin : createReadStream(path)) {
    await spool.appendFile(chunk).catch(cannotSpool);
    yield chunk;
  }
}

export async function checkBackup(path: string): Promise<CheckedBackup> {
  try {
    const streamed = isStream(path);
    const handle = await (streamed ? openSpool() : open(path));
    const chunks = () => handle.createReadStream({ start: 0, autoClose: false });
    const found = await contentsOf(streamed ? copied(path, handle) : chunks());
    return { ...found, entries: () => readBackup(chunks()), close: () => handle.close() };
  } catch (error) {
    throw error instanceof FormatError ? error : fileError('read', path, error);
  }
}
