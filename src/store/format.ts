import type { Redis } from 'ioredis';

/** The version of everything stored under a prefix. */
export const FORMAT_VERSION = 1;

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

/** Stamps an unstamped prefix, and refuses one that a newer Knook has written. */
export async function checkFormat(redis: Redis, prefix: string): Promise<void> {
  const key = formatKey(prefix);
  // Reading first lets Knook start on a full Redis, which refuses even a write that would do nothing.
  const stamp = await redis.get(key);
  if (stamp !== null) return requireKnownFormat(stamp, 'This Redis');
  if ((await redis.set(key, FORMAT_VERSION, 'NX')) === null) await checkFormat(redis, prefix);
}
