import { encode } from '../codec.js';
import { KEYS } from '../keys.js';
import type { Post } from '../records.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

// The posts that a game owes its thread, in order.

export const firstPosts = (store: Store, gameId: string, count: number): Promise<Post[]> =>
  store.list(KEYS.outbox(gameId), 'post', 0, count - 1);

export const appendPost = (tx: Transaction, gameId: string, owed: Post): void =>
  tx.write('RPUSH', KEYS.outbox(gameId), encode(owed));

export const dropFirstPosts = (tx: Transaction, gameId: string, count: number): void =>
  tx.write('LPOP', KEYS.outbox(gameId), count);

export const dropAllPosts = (tx: Transaction, gameId: string): void => tx.write('DEL', KEYS.outbox(gameId));
