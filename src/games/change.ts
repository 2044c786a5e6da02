import type { Moment } from '../store/clock.js';
import { KEYS } from '../store/keys.js';
import { type Transaction, transact } from '../store/transaction.js';
import { type Actor, type Backend, momentOf } from './backend.js';

/** A transaction, with the time at which it happens. */
export interface Change extends Moment {
  backend: Backend;
  tx: Transaction;
}

export const change = <T>(
  backend: Backend,
  actor: Actor | null,
  work: (change: Change) => Promise<T>,
): Promise<T> =>
  transact(backend.store, actor?.interactionId ?? null, async (tx) =>
    work({ backend, tx, ...(await momentOf(backend)) }),
  );

/** How long a woken job has before the sweep assumes that it was lost. */
const HEAD_START = 2000;

export function owe({ backend, tx, wall }: Change, debt: 'posts' | 'computer', gameId: string): void {
  tx.write('ZADD', KEYS.owed(debt), wall + HEAD_START, gameId);
  tx.afterCommit.push(() => backend.wake(debt, gameId));
}

/** Sets, or with null clears, the time at which a game, challenge or server needs attention. */
export function setDue(
  { tx }: Change,
  kind: 'game' | 'challenge' | 'guild',
  id: string,
  time: number | null,
): void {
  if (time === null) tx.write('ZREM', KEYS.owed('due'), `${kind}.${id}`);
  else tx.write('ZADD', KEYS.owed('due'), time, `${kind}.${id}`);
}
