import { decode, decodePackedLog, encode, isPacked } from '../codec.js';
import { KEYS } from '../keys.js';
import type { LogEntry } from '../records.js';
import { script } from '../script.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

const readBoth = script(
  `return { redis.call('HGET', KEYS[1], 'json') or '', redis.call('LRANGE', KEYS[2], 0, -1) }`,
);

/** A game's actions, whether or not it is packed. */
export async function readLog(store: Store, gameId: string): Promise<LogEntry[]> {
  const [gameKey, logKey] = [`game:${gameId}`, KEYS.log(gameId)];
  const both = await store.ask(logKey, (redis, key) => readBoth(redis, [store.fullKey(gameKey), key], []));
  const [game, entries] = both as [string, string[]];
  return isPacked(game)
    ? decodePackedLog(game, gameKey)
    : entries.map((text) => decode('logEntry', text, logKey));
}

export function appendToLog(tx: Transaction, gameId: string, entry: LogEntry): void {
  tx.unpackLog(gameId);
  tx.write('RPUSH', KEYS.log(gameId), encode(entry));
}

/** Keeps only the first `length` entries. */
export function cutLog(tx: Transaction, gameId: string, length: number): void {
  tx.unpackLog(gameId);
  if (length > 0) tx.write('LTRIM', KEYS.log(gameId), 0, length - 1);
  else tx.write('DEL', KEYS.log(gameId));
}
