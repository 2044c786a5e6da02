import { z } from 'zod';
import { underWay } from '../fields.js';
import { events } from '../play/event-schema.js';
import { closedOffer, offerKind, offerPost } from '../play/offer-schema.js';
import { color, view } from '../play/state-schema.js';
import { rulingNews } from '../rulings/ruling-schema.js';
import { tally } from '../votes/vote-schema.js';

const news = z.discriminatedUnion('kind', [
  // `standIns` play the standard deck, as a later limit refuses their own.
  z.object({ kind: z.literal('start'), events, intro: z.boolean(), standIns: z.array(color).optional() }),
  z.object({ kind: z.literal('action'), events }),
  z.object({ kind: z.literal('end'), events: events.default([]) }),
  // A probe says nothing: it finds out whether the thread is in reach, and reopens an archived one.
  z.object({ kind: z.literal(['new-thread', 'probe']) }),
  // Said if the thread shows a post from `lostFrom` on, which the backup did not know of, or if it is `unsure`:
  // an army or a card may have been lost, which no post would show.
  z.object({ kind: z.literal('restored'), lostFrom: z.int(), unsure: z.boolean().optional() }),
  z.object({ kind: z.literal(['offer', 'declined']), offer: offerKind, by: color }),
  // Not a message of its own: it changes the offer's post.
  closedOffer.extend({ kind: z.literal('offer-closed') }),
  z.object({ kind: z.literal(['takeback', 'reminder', 'vacation']), color }),
  rulingNews,
]);
export type News = z.infer<typeof news>;

/** One message that a game owes its thread, with the game as a spectator saw it then. */
export const post = z.object({
  number: z.int(),
  news,
  view,
  version: z.int(),
  ping: z.array(color),
  /** Its view has the effects of cards that a later post tells of. */
  midTurn: z.boolean().optional(),
  /** The vote that chose what it tells of. */
  tally: tally.optional(),
  /** Set if the computer is to answer it: it waits until then, to share one message with the reply. */
  wallHeldUntil: z.number().optional(),
});
export type Post = z.infer<typeof post>;

/** How far a game's posting has got. It is apart from the game, so that posting never rewrites the state. */
export const delivery = z.object({
  /** Every post below this number is in a thread. */
  done: z.int(),
  /** The step under way, set before its request. Finding it still set means that the request may have worked. */
  attempt: z.string().nullable(),
  lastMessageId: z.string().nullable(),
  /** The thread that the players have been added to. */
  joined: z.string().nullable(),
  /** The thread's history came back empty once. If it does again after a player's go-ahead, it is taken as empty. */
  vouched: z.boolean(),
  /** Posts below this number were owed in a backup, and may have been made since. */
  doubtfulBelow: z.int().optional(),
  /** How often in a row Discord has refused the step under way, for no cause that anyone could mend. */
  refusals: z.int().optional(),
  /** The posts of the offers that stand, which are four at most. */
  offers: z.record(z.string(), offerPost).optional(),
  ...underWay,
});
export type Delivery = z.infer<typeof delivery>;
