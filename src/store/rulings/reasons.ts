import { z } from 'zod';
import { KEYS } from '../keys.js';
import type { Transaction } from '../transaction.js';

const LIFE_SECONDS = 24 * 3600;
const reasons = z.array(z.string()).catch([]);

/** The reasons of the rulings that a manager has lately begun, oldest first. */
export async function readReasons(tx: Transaction, userId: string): Promise<string[]> {
  return reasons.parse(JSON.parse((await tx.watch(KEYS.reasons(userId))) ?? '[]'));
}

export function writeReasons(tx: Transaction, userId: string, all: string[]): void {
  tx.putText(KEYS.reasons(userId), JSON.stringify(all));
  tx.write('EXPIRE', KEYS.reasons(userId), LIFE_SECONDS);
}

export const dropReasons = (tx: Transaction, userId: string): void => tx.write('DEL', KEYS.reasons(userId));
