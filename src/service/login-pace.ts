import { HOUR, MINUTE } from '../games/time.js';

const FREE_AN_HOUR = 15;
const LONGEST_GAP = 5 * MINUTE;

/**
 * How long to wait before logging in, given the earlier logins, latest first.
 * Discord resets the token after 1,000 logins in a day, and a crash loop paced by this makes under 600.
 */
export function loginDelay(logins: number[], wall: number): number {
  const excess = logins.filter((time) => wall - time < HOUR).length - FREE_AN_HOUR;
  if (excess < 0) return 0;
  const gap = Math.min(LONGEST_GAP, 2000 * 2 ** excess);
  return Math.min(gap, Math.max(0, (logins[0] ?? 0) + gap - wall));
}
