import { COLORS, type Color } from '../engine/vocabulary.js';
import type { Summary } from '../games/look.js';
import type { Post } from '../games/records.js';
import type { Names } from './narration.js';
import { mention } from './text.js';

/** The player to whom an offer's post was put. */
export const colorAskedIn = ({ seats }: Summary, postText: string): Color | undefined =>
  COLORS.find((color) => postText.endsWith(`${mention(seats[color].userId ?? '')}, do you agree?`));

/** For a board that has pushed a draw offer up the thread. */
export function standingOfferWords({ offers, version }: Summary, post: Post, names: Names): string | null {
  const offer = offers.find(({ open, madeIn }) => open && madeIn !== undefined);
  return offer && post.version === version
    ? `-# ${names[offer.by]}'s draw offer stands: \`/draw\` accepts it, and playing on declines it.`
    : null;
}
