import { deflateSync, inflateSync } from 'node:zlib';
import { DICTIONARY } from './dictionary.js';
import { UnreadableRecord } from './errors.js';
import { FORMAT_VERSION } from './format.js';
import { type Game, type LogEntry, STORED, type StoredKind, type StoredOf } from './records.js';
import { upgrade } from './upgrades/index.js';
import type { Unchecked } from './upgrades/step.js';

/** Many times the longest game. */
const MAX_UNPACKED = 16 * 2 ** 20;

export const encode = (value: object): string => JSON.stringify({ format: FORMAT_VERSION, ...value });

/** A game and its log as one small text. It is base64, as a backup holds only text. */
export function encodePacked(game: Game, log: LogEntry[]): string {
  const bytes = deflateSync(encode({ game, log }), { dictionary: DICTIONARY, level: 9 });
  return encode({ packed: bytes.toString('base64') });
}

export const isPacked = (text: string): boolean => /^\{"format":\d+,"packed":/.test(text);

function unpack(packed: unknown): { game: Unchecked; log: Unchecked[] } {
  const bytes = Buffer.from(String(packed), 'base64');
  return JSON.parse(inflateSync(bytes, { dictionary: DICTIONARY, maxOutputLength: MAX_UNPACKED }).toString());
}

/** Gives `read` the value of a text in any format up to the present one. `key` names it if it is unreadable. */
function opened<T>(text: string, key: string, read: (value: Unchecked, format: number) => T): T {
  let isNewer = false;
  try {
    const value = JSON.parse(text);
    isNewer = value.format > FORMAT_VERSION;
    if (Number.isInteger(value.format) && value.format >= 1 && !isNewer) return read(value, value.format);
  } catch {
    // The cause could quote a secret.
  }
  throw new UnreadableRecord(key, isNewer);
}

const checked = <K extends StoredKind>(kind: K, format: number, value: Unchecked): StoredOf<K> =>
  STORED[kind].parse(upgrade(kind, format, value)) as StoredOf<K>;

export const decode = <K extends StoredKind>(kind: K, text: string, key: string): StoredOf<K> =>
  opened(text, key, (value, format) =>
    checked(kind, format, isPacked(text) ? unpack(value.packed).game : value),
  );

export const decodePackedLog = (text: string, key: string): LogEntry[] =>
  opened(text, key, ({ packed }, format) =>
    unpack(packed).log.map((entry) => checked('logEntry', format, entry)),
  );
