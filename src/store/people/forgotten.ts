import { createHash } from 'node:crypto';
import { KEYS } from '../keys.js';
import { idsAfter } from '../scan.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

// A backup still holds whoever was forgotten after it. These marks outlive a restore, so they can be forgotten again.

export const MARK_LIFE = 30 * 24 * 60 * 60 * 1000;

export interface Mark {
  hash: string;
  /** When they asked. */
  wall: number;
}

const hashOf = (userId: string): string => createHash('sha256').update(`forgotten ${userId}`).digest('hex');

export const noteForgotten = (tx: Transaction, userId: string, wall: number): void =>
  tx.write('SET', KEYS.forgotten(hashOf(userId)), wall, 'PX', MARK_LIFE);

export async function readMarks(store: Store): Promise<Mark[]> {
  const marks: Mark[] = [];
  for await (const hash of idsAfter(store, KEYS.forgotten(''))) {
    const wall = await store.ask(KEYS.forgotten(hash), (redis, key) => redis.get(key));
    if (wall) marks.push({ hash, wall: Number(wall) });
  }
  return marks;
}

/** Gives Redis those that it has lost. Of one person's, the latest counts. */
export async function putBackMarks(store: Store, marks: Mark[], now: number): Promise<void> {
  for (const { hash, wall } of marks.toSorted((a, b) => b.wall - a.wall)) {
    const left = Math.ceil(wall + MARK_LIFE - now);
    if (left > 0)
      await store.ask(KEYS.forgotten(hash), (redis, key) => redis.set(key, wall, 'PX', left, 'NX'));
  }
}

/** The stored people who asked to be forgotten at this wall time or later. */
export async function forgottenSince(store: Store, since: number): Promise<Set<string>> {
  const hashes = new Set((await readMarks(store)).flatMap(({ hash, wall }) => (wall >= since ? hash : [])));
  const found = new Set<string>();
  for (const start of hashes.size > 0 ? [KEYS.guildsOf(''), 'user:', 'solver:'] : [])
    for await (const id of idsAfter(store, start)) if (hashes.has(hashOf(id))) found.add(id);
  return found;
}
