import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

export const gameInThread = (store: Store, threadId: string): Promise<string | null> =>
  store.ask(KEYS.thread(threadId), (redis, key) => redis.get(key));

export const linkThread = (tx: Transaction, threadId: string, gameId: string): void =>
  tx.write('SET', KEYS.thread(threadId), gameId);

export const unlinkThread = (tx: Transaction, threadId: string): void =>
  tx.write('DEL', KEYS.thread(threadId));
