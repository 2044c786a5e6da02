import { createHash } from 'node:crypto';
import type { Actor, Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { Refusal } from '../../games/refusal.js';
import { readReasons, writeReasons } from '../../store/rulings/reasons.js';

// A reason is too long for a button's id, so it is kept while its ruling is chosen, and the id holds its mark.

const MOST_KEPT = 10;

export const reasonMark = (reason: string): string =>
  createHash('sha256').update(reason).digest('hex').slice(0, 10);

export const keepReason = (backend: Backend, { id }: Actor, reason: string): Promise<void> =>
  change(backend, null, async ({ tx }) => {
    const others = (await readReasons(tx, id)).filter((each) => each !== reason);
    writeReasons(tx, id, [...others, reason].slice(-MOST_KEPT));
  });

export const markedReason = (backend: Backend, { id }: Actor, mark: string): Promise<string> =>
  change(backend, null, async ({ tx }) => {
    const reason = (await readReasons(tx, id)).find((each) => reasonMark(each) === mark);
    if (!reason) throw new Refusal('ruling-expired');
    return reason;
  });
