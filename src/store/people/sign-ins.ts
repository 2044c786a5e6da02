import { z } from 'zod';
import { encode } from '../codec.js';
import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

/** The hash of a token, which is never stored itself. */
const pass = z.object({ hash: z.string(), wallUntil: z.number() });
export type Pass = z.infer<typeof pass>;

/** One person's unused personal links and signed-in browsers, oldest first. */
const signIns = z.object({ links: z.array(pass), sessions: z.array(pass) });
export type SignIns = z.infer<typeof signIns>;

/** What cannot be read has lapsed. */
function standing(text: string | null, wall: number): SignIns {
  const live = (passes: Pass[]) => passes.filter(({ wallUntil }) => wallUntil > wall);
  try {
    const { links, sessions } = signIns.parse(JSON.parse(text ?? ''));
    return { links: live(links), sessions: live(sessions) };
  } catch {
    return { links: [], sessions: [] };
  }
}

export const readSignIns = async (store: Store, userId: string, wall: number): Promise<SignIns> =>
  standing((await store.raw(KEYS.signIns(userId))).text, wall);

export const watchSignIns = async (tx: Transaction, userId: string, wall: number): Promise<SignIns> =>
  standing(await tx.watch(KEYS.signIns(userId)), wall);

export function writeSignIns(tx: Transaction, userId: string, value: SignIns, wall: number): void {
  const last = Math.max(wall, ...[...value.links, ...value.sessions].map(({ wallUntil }) => wallUntil));
  tx.putText(KEYS.signIns(userId), encode(value));
  tx.write('EXPIRE', KEYS.signIns(userId), Math.ceil((last - wall) / 1000));
  tx.announce('user', userId);
}

export function dropSignIns(tx: Transaction, userId: string): void {
  tx.write('DEL', KEYS.signIns(userId));
  tx.announce('user', userId);
}
