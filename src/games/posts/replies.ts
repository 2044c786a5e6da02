import type { Post, Seat } from '../../store/records.js';
import { MINUTE, SECOND } from '../time.js';

// Against the computer, a turn and its reply share a message. They stay two posts in the outbox, and the message
// names both, so a retry learns from the thread which of them an earlier try showed.

/** The strongest level thinks for half of this. */
export const REPLY_WAIT = 4 * SECOND;
const PRESENCE = MINUTE;
/** Two turns with more than this might not fit in a message. */
const MOST_EVENTS = 12;

/** A system clock that was set back must not hold a post for long. */
export const awaitsReply = ({ wallHeldUntil = 0 }: Post, wall: number): boolean =>
  wall < wallHeldUntil && wallHeldUntil < wall + 2 * REPLY_WAIT;

/** Whether this person has only just acted against the computer, and so sees its answer come. */
export const isPresent = ({ wallActedAt = 0 }: Pick<Seat, 'wallActedAt'>, wall: number): boolean =>
  Math.abs(wall - wallActedAt) < PRESENCE;

/** A post and the computer's reply as one, which has the reply's number. Null if they cannot be joined. */
export function withReply(post: Post, next: Post | undefined): Post | null {
  if (post.wallHeldUntil === undefined || post.news.kind !== 'action' || next?.news.kind !== 'action')
    return null;
  const events = [...post.news.events, ...next.news.events];
  if (events.length > MOST_EVENTS) return null;
  return { ...next, news: { kind: 'action', events }, tally: post.tally };
}
