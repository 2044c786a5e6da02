import { counted } from '../engine/vocabulary.js';
import type { Actor, Backend } from '../games/backend.js';
import { requireNotBarred } from '../games/challenges/may-pair.js';
import { change } from '../games/change.js';
import { EnglishRefusal } from '../games/refusal.js';
import { readShares, writeShares } from '../store/boards/shares.js';

const MINUTE = 60_000;
const WINDOW = 10 * MINUTE;
const MAX_SHARES = 3;

/** Counts one share against its maker's limit. `what` names the thing and the channel, so that a second tap posts nothing. */
export const countShare = (backend: Backend, actor: Actor, what: string): Promise<void> =>
  change(backend, actor, async ({ tx, wall }) => {
    await requireNotBarred(backend, actor);
    const recent = (await readShares(tx, actor.id)).filter(({ wallAt }) => wall - wallAt < WINDOW);
    const waitAfter = (wallAt: number) => counted(Math.ceil((wallAt + WINDOW - wall) / MINUTE), 'minute');
    const same = recent.find((each) => each.what === what);
    if (same)
      throw new EnglishRefusal(`you have just shared that here; you can again in ${waitAfter(same.wallAt)}`);
    const oldest = recent.at(-MAX_SHARES);
    if (oldest)
      throw new EnglishRefusal(
        `you can share ${MAX_SHARES} things in ${WINDOW / MINUTE} minutes; try again in ${waitAfter(oldest.wallAt)}`,
      );
    writeShares(tx, actor.id, [...recent, { what, wallAt: wall }], WINDOW);
  });
