import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HostError, messageOf } from './host-error.js';

const PROBE_BYTES = 64 * 1024;

const FREE_SPACE = 'Free some space on it, but delete nothing in the data folder';

export const isDiskFull = (error: unknown): boolean =>
  /ENOSPC|EDQUOT|No space left|quota exceeded/i.test(messageOf(error));

/** What to do about a fault that comes from a disk, Knook's or Redis's. */
export function diskRemedy(error: unknown): string | undefined {
  if (/\bMISCONF\b/.test(messageOf(error)))
    return "Redis cannot write to its disk, which is probably full. Free some space on it, but delete none of Redis's files.";
  return isDiskFull(error) ? `The disk is full. ${FREE_SPACE}.` : undefined;
}

export const fullDiskError = (folder: string): HostError =>
  new HostError(`The disk that holds ${folder} is full. ${FREE_SPACE}. Every confirmed move is kept.`);

/** Throws if the folder's disk is full. It tries a write, as a count of free blocks would miss a quota. */
export function requireRoom(folder: string): void {
  const probe = join(folder, `probe.${process.pid}`);
  try {
    writeFileSync(probe, Buffer.alloc(PROBE_BYTES, 1));
  } catch (error) {
    if (isDiskFull(error)) throw fullDiskError(folder);
  } finally {
    rmSync(probe, { force: true });
  }
}
