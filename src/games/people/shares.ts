import { durationNoun } from '../../phrases/times.js';
import { readShares, writeShares } from '../../store/boards/shares.js';
import type { Actor } from '../backend.js';
import { requireNotBarred } from '../challenges/may-pair.js';
import type { Change } from '../change.js';
import { Refusal } from '../refusal.js';
import { MINUTE } from '../time.js';

const WINDOW = 10 * MINUTE;
const MAX_SHARES = 3;

/** Counts one share against its maker's limit. `what` names the thing and the channel, so that a second tap posts nothing. */
export async function countShare({ backend, tx, wall }: Change, actor: Actor, what: string): Promise<void> {
  await requireNotBarred(backend, actor);
  const recent = (await readShares(tx, actor.id)).filter(({ wallAt }) => wall - wallAt < WINDOW);
  const waitAfter = (wallAt: number) => durationNoun(Math.ceil((wallAt + WINDOW - wall) / MINUTE) * MINUTE);
  const same = recent.find((each) => each.what === what);
  if (same) throw new Refusal('share-limit-same', { wait: waitAfter(same.wallAt) });
  const oldest = recent.at(-MAX_SHARES);
  if (oldest)
    throw new Refusal('share-limit-reached', {
      most: MAX_SHARES,
      time: durationNoun(WINDOW),
      wait: waitAfter(oldest.wallAt),
    });
  writeShares(tx, actor.id, [...recent, { what, wallAt: wall }], WINDOW);
}
