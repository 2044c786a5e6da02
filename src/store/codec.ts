import { UnreadableRecord } from './errors.js';
import { FORMAT_VERSION } from './format.js';
import { STORED, type StoredKind, type StoredOf } from './records.js';
import { upgrade } from './upgrades/index.js';

export const encode = (value: object): string => JSON.stringify({ format: FORMAT_VERSION, ...value });

/** Reads a value of any format up to the present one. `key` names it if it is unreadable. */
export function decode<K extends StoredKind>(kind: K, text: string, key: string): StoredOf<K> {
  let isNewer = false;
  try {
    const value = JSON.parse(text);
    isNewer = value.format > FORMAT_VERSION;
    if (Number.isInteger(value.format) && value.format >= 1 && !isNewer)
      return STORED[kind].parse(upgrade(kind, value.format, value)) as StoredOf<K>;
  } catch {
    // The cause could quote a secret.
  }
  throw new UnreadableRecord(key, isNewer);
}
