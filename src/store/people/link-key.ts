import { randomBytes } from 'node:crypto';
import { KEYS } from '../keys.js';
import type { Store } from '../store.js';
import { transact } from '../transaction.js';

/** The secret from which the touch board's public links are made. */
export const readLinkKey = async (store: Store): Promise<string | null> =>
  (await store.raw(KEYS.linkKey)).text;

/** The same, made if there is none. */
export const ensureLinkKey = (store: Store): Promise<string> =>
  transact(store, null, async (tx) => {
    const found = await tx.watch(KEYS.linkKey);
    if (found !== null) return found;
    const made = JSON.stringify(randomBytes(32).toString('hex'));
    tx.putText(KEYS.linkKey, made);
    return made;
  });
