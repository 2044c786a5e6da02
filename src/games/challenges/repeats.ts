import { dropNote, readNote, writeNote } from '../../store/challenges/recent.js';
import type { Challenge } from '../../store/records.js';
import type { Actor } from '../backend.js';
import type { Change } from '../change.js';
import { Refusal } from '../refusal.js';
import { DAY, HOUR, MINUTE } from '../time.js';

/** How long someone waits to challenge the same person again. Each pause is longer, until a day passes with none. */
const PAUSES = [MINUTE, 10 * MINUTE, HOUR, DAY];
/** A cancel is often only to correct the terms, so a decline counts for more. */
const STEPS = { cancelled: 1, declined: 2 };
const DOUBLE_TAP = 15_000;

const between = (challengerId: string, opponentId: string): string[] => ['pause', challengerId, opponentId];

export async function pauseRepeats(
  { tx, now }: Change,
  { challenger, opponentId }: Challenge,
  fate: keyof typeof STEPS,
): Promise<void> {
  if (!opponentId) return;
  const about = between(challenger.id, opponentId);
  const old = await readNote(tx, about);
  const before = old && now < old.until + DAY ? old.count : 0;
  // Challenges that were waiting together count as one.
  const raised = old && now < old.until ? Math.max(before, STEPS[fate]) : before + STEPS[fate];
  const count = Math.min(raised, PAUSES.length);
  const length = PAUSES[count - 1] ?? DAY;
  writeNote(tx, about, { until: now + length, count }, length + DAY);
}

/** A pause, a block and a bar all read alike, so that nobody is told of a block. */
export async function requireNoPause({ tx, now }: Change, challengerId: string, opponentId: string) {
  const pause = await readNote(tx, between(challengerId, opponentId));
  if (!pause || pause.until <= now) return;
  throw new Refusal(pause.count === STEPS.cancelled ? 'challenge-just-cancelled' : 'challenge-not-now');
}

/** Two people who have agreed to a game start afresh. */
export function endPauses({ tx }: Change, oneId: string, otherId: string): void {
  dropNote(tx, between(oneId, otherId));
  dropNote(tx, between(otherId, oneId));
}

/** Two taps on a button are two interactions, and only the first may start something. */
export async function requireFirstTap({ tx, now }: Change, { id, button }: Actor): Promise<void> {
  if (!button) return;
  const about = ['tap', id, button];
  if (now < ((await readNote(tx, about))?.until ?? 0)) throw new Refusal('challenge-tapped-twice');
  writeNote(tx, about, { until: now + DOUBLE_TAP, count: 1 }, DOUBLE_TAP);
}
