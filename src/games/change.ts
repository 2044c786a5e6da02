import type { Moment } from '../store/clocks/clock.js';
import { type DueKind, dueEntry, writeDue } from '../store/due.js';
import { markOwed } from '../store/owed.js';
import { Transaction, transact } from '../store/transaction.js';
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

/** Works a change out, and writes none of it. */
export const rehearse = async <T>(backend: Backend, work: (change: Change) => Promise<T>): Promise<T> =>
  work({ backend, tx: new Transaction(backend.store), ...(await momentOf(backend)) });

/** How long a woken job has before the sweep assumes that it was lost. */
const HEAD_START = 2000;

export function owe({ backend, tx, wall }: Change, debt: 'posts' | 'computer', id: string): void {
  markOwed(tx, debt, id, wall + HEAD_START);
  tx.afterCommit.push(() => backend.wake(debt, id));
}

/** Sets, or with null clears, the Knook time at which something needs attention. */
export const setDue = ({ tx }: Change, kind: DueKind, id: string, time: number | null): void =>
  writeDue(tx, kind, id, time);

/** Makes something due at once, and wakes a worker for it. */
export function setDueNow({ backend, tx, now }: Change, kind: DueKind, id: string): void {
  writeDue(tx, kind, id, now);
  tx.afterCommit.push(() => backend.wake('due', dueEntry(kind, id)));
}
