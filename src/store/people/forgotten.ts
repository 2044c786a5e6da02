import { createHash } from 'node:crypto';
import { KEYS } from '../keys.js';
import { idsAfter } from '../scan.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

// A backup still holds whoever was forgotten after it. These marks outlive a restore, so they can be forgotten again.

const LIFE_SECONDS = 30 * 24 * 60 * 60;

const keyOf = (userId: string): string =>
  KEYS.forgotten(createHash('sha256').update(`forgotten ${userId}`).digest('hex'));

export const noteForgotten = (tx: Transaction, userId: string, wall: number): void =>
  tx.write('SET', keyOf(userId), wall, 'EX', LIFE_SECONDS);

/** The stored people who asked to be forgotten at this wall time or later. */
export async function forgottenSince(store: Store, wall: number): Promise<Set<string>> {
  const marks = new Set<string>();
  for await (const hash of idsAfter(store, KEYS.forgotten(''))) {
    const mark = KEYS.forgotten(hash);
    if (Number(await store.ask(mark, (redis, key) => redis.get(key))) >= wall) marks.add(mark);
  }
  const found = new Set<string>();
  for (const start of marks.size > 0 ? [KEYS.guildsOf(''), 'user:', 'solver:'] : [])
    for await (const id of idsAfter(store, start)) if (marks.has(keyOf(id))) found.add(id);
  return found;
}
