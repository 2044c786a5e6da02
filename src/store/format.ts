import type { Redis } from 'ioredis';
import { script } from './script.js';

/** The version of everything stored under a prefix. */
export const FORMAT_VERSION = 3;

/** Stored data or a backup that this Knook must not touch. The message says why and what to do. */
export class FormatError extends Error {}

/** The stamp while a restore is under way. */
export const RESTORING = 'restoring';

export const formatKey = (prefix: string): string => `${prefix}:format`;

/** Throws unless `stamp` names a format that this Knook reads. `holder` names where it was found. */
export function requireKnownFormat(stamp: string, holder: string): void {
  if (stamp === RESTORING)
    throw new FormatError(`${holder} holds a restore that did not finish. Run \`knook restore\` again.`);
  if (!/^[1-9]\d{0,8}$/.test(stamp)) {
    throw new FormatError(
      `${holder} has the format stamp ${JSON.stringify(stamp.slice(0, 20))}, which no Knook writes. Nothing was changed.`,
    );
  }
  if (Number(stamp) > FORMAT_VERSION) {
    throw new FormatError(
      `${holder} holds data from a newer Knook (format ${stamp}; this one reads up to ${FORMAT_VERSION}). ` +
        'Nothing was changed. Upgrade Knook.',
    );
  }
}

/** The format of what a prefix holds, or null if Knook has never run on it. Refuses one that it cannot read. */
export async function storedFormat(redis: Redis, prefix: string): Promise<number | null> {
  const stamp = await redis.get(formatKey(prefix));
  if (stamp === null) return null;
  requireKnownFormat(stamp, 'This Redis');
  return Number(stamp);
}

// A full Redis lets a script go on once it has deleted something, so Knook can start on one.
const restamp = script(`
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[1], ARGV[2])
return 1`);

/** Stamps a prefix with the present format, so that an older Knook keeps off it. Refuses a newer Knook's. */
export async function checkFormat(redis: Redis, prefix: string): Promise<void> {
  const format = await storedFormat(redis, prefix);
  if (format === FORMAT_VERSION) return;
  if ((await restamp(redis, [formatKey(prefix)], [format ?? '', FORMAT_VERSION])) === 0)
    await checkFormat(redis, prefix);
}
