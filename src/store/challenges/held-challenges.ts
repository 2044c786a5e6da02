import { decode, encode } from '../codec.js';
import { KEYS } from '../keys.js';
import type { HeldChallenge } from '../records.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

const HELD_SECONDS = 3600;

export const holdChallenge = (tx: Transaction, held: HeldChallenge): void =>
  tx.write('SET', KEYS.heldChallenge(held.id), encode(held), 'EX', HELD_SECONDS);

export async function readHeldChallenge(store: Store, id: string): Promise<HeldChallenge | null> {
  const text = await store.ask(KEYS.heldChallenge(id), (redis, key) => redis.get(key));
  return text === null ? null : decode('heldChallenge', text, KEYS.heldChallenge(id));
}
