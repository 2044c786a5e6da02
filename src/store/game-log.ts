import { encode } from './codec.js';
import { KEYS } from './keys.js';
import type { LogEntry } from './records.js';
import type { Store } from './store.js';
import type { Transaction } from './transaction.js';

export const readLog = (store: Store, gameId: string): Promise<LogEntry[]> =>
  store.list(KEYS.log(gameId), 'logEntry');

export const appendToLog = (tx: Transaction, gameId: string, entry: LogEntry): void =>
  tx.write('RPUSH', KEYS.log(gameId), encode(entry));

/** Keeps only the first `length` entries. */
export function cutLog(tx: Transaction, gameId: string, length: number): void {
  if (length > 0) tx.write('LTRIM', KEYS.log(gameId), 0, length - 1);
  else tx.write('DEL', KEYS.log(gameId));
}
