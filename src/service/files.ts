import { createReadStream } from 'node:fs';
import { fileURLToPath } from 'node:url';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { fullDiskError, isDiskFull } from './disk.js';
import { codeOf, HostError, messageOf } from './host-error.js';

export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of that path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full. Free some space, or choose another disk',
  EDQUOT: 'the disk quota is full. Free some space, or choose another disk',
};

export const fileError = (verb: 'read' | 'write', path: string, error: unknown): HostError =>
  error instanceof HostError
    ? error
    : new HostError(
        `Cannot ${verb} ${path}: ${CAUSES[String(codeOf(error))] ?? messageOf(error).replace(/\.$/, '')}.`,
      );

export const dataFolderError = (folder: string, error: unknown): HostError => {
  if (error instanceof HostError) return error;
  // Another folder would start with no games.
  if (isDiskFull(error)) return fullDiskError(folder);
  return new HostError(`${fileError('write', folder, error).message} Set KNOOK_DATA_DIR to another folder.`);
};

export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');

/** Reads a file, or standard input for `-`, and stops as soon as it proves larger than `maxBytes`. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      length += chunk.length;
      if (length > maxBytes)
        throw new HostError(`${path} is larger than the limit of ${maxBytes / 2 ** 20} MiB. Split it.`);
      chunks.push(chunk);
    }
    return decodeText(Buffer.concat(chunks));
  } catch (error) {
    throw fileError('read', path, error);
  }
}

export const say = (...lines: string[]): void => {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
};
