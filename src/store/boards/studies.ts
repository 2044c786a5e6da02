import { encode } from '../codec.js';
import { KEYS } from '../keys.js';
import type { Transaction } from '../transaction.js';
import { type Studies, studies } from './study-schema.js';

/** Since a person last changed any of their private boards. */
const LIFE_SECONDS = 24 * 3600;

/** What cannot be read has lapsed: nothing here is worth an upgrade. */
export async function readStudies(tx: Transaction, userId: string): Promise<Studies> {
  const text = await tx.watch(KEYS.studies(userId));
  try {
    return studies.parse(JSON.parse(text ?? ''));
  } catch {
    return { boards: [] };
  }
}

export function writeStudies(tx: Transaction, userId: string, value: Studies): void {
  tx.putText(KEYS.studies(userId), encode(value));
  tx.write('EXPIRE', KEYS.studies(userId), LIFE_SECONDS);
}

/** A person has one shared line on its way at most. */
export const shareBulletinId = (userId: string): string => `share-${userId}`;

export function dropStudies(tx: Transaction, userId: string): void {
  tx.write('DEL', KEYS.studies(userId));
  tx.remove('bulletin', shareBulletinId(userId));
}
