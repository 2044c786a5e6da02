import type { Suspicion } from '../../store/posts/bulletin-schema.js';
import { type Change, setDue } from '../change.js';
import { DAY, HOUR, MINUTE } from '../time.js';

/** From each look to the next. */
const WAITS = [MINUTE, 15 * MINUTE, 4 * HOUR, 3 * DAY];

/**
 * A try that never reported back may yet reach Discord, and its worker may die before it can own up. So whoever
 * takes over has the place looked at later, several times. Its entry among what is due is all that is kept.
 */
export function suspectDouble(
  current: Change,
  { guildId, channelId, subject }: Omit<Suspicion, 'waits'>,
  [wait, ...waits] = WAITS,
): void {
  if (wait)
    setDue(current, 'suspicion', JSON.stringify({ guildId, channelId, subject, waits }), current.now + wait);
}
