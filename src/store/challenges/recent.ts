import { createHash } from 'node:crypto';
import { z } from 'zod';
import { KEYS } from '../keys.js';
import type { Transaction } from '../transaction.js';

// Short-lived notes that hold a repeat back. Each is kept under a hash of what it is about, and expires by itself.

const note = z.object({ until: z.number(), count: z.int() }).nullable().catch(null);
export type Note = NonNullable<z.infer<typeof note>>;

const keyOf = (about: string[]): string =>
  KEYS.recent(createHash('sha256').update(about.join(' ')).digest('base64url'));

export const readNote = async (tx: Transaction, about: string[]): Promise<Note | null> =>
  note.parse(JSON.parse((await tx.watch(keyOf(about))) ?? 'null'));

export function writeNote(tx: Transaction, about: string[], value: Note, life: number): void {
  tx.putText(keyOf(about), JSON.stringify(value));
  tx.write('EXPIRE', keyOf(about), Math.ceil(life / 1000));
}

export const dropNote = (tx: Transaction, about: string[]): void => tx.write('DEL', keyOf(about));
