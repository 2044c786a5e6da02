import { z } from 'zod';
import { KEYS } from '../keys.js';
import type { Transaction } from '../transaction.js';

const shares = z.array(z.object({ what: z.string(), wallAt: z.number() })).catch([]);
export type Shares = z.infer<typeof shares>;

/** What someone has lately shared. */
export async function readShares(tx: Transaction, userId: string): Promise<Shares> {
  return shares.parse(JSON.parse((await tx.watch(KEYS.shares(userId))) ?? '[]'));
}

export function writeShares(
  tx: Transaction,

  userId: string,
  all: Shares,
  life: number,
): void {
  const key = KEYS.shares(userId);
  tx.putText(key, JSON.stringify(all));
  tx.write('EXPIRE', key, Math.ceil(life / 1000));
}

export const dropShares = (tx: Transaction, userId: string): void => tx.write('DEL', KEYS.shares(userId));
