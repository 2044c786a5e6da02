import { z } from 'zod';
import { events } from '../play/event-schema.js';
import { byColor, cardId, color, outcome } from '../play/state-schema.js';

const decision = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['void', 'reopen']) }),
  z.object({ kind: z.literal('result'), winner: color.nullable() }),
  z.object({ kind: z.literal('time'), time: z.int() }),
]);
/** What a manager can rule. */
export type Decision = z.infer<typeof decision>;

export const ruling = z.object({
  decision,
  /** How the game stood before it. Null while it ran. */
  before: outcome.nullable(),
  /** Null once the manager has been forgotten. */
  by: z.string().nullable(),
  /** The manager was one of its players. */
  isOwn: z.boolean(),
  /** In the manager's own words. Null once they, or a player, have been forgotten. */
  reason: z.string().nullable(),
});
export type Ruling = z.infer<typeof ruling>;

export const rulingNews = z.object({
  kind: z.literal('ruling'),
  /** Its place among the game's rulings. */
  index: z.int(),
  /** Those of a turn that it cuts short. */
  events,
  /** How each player's present rating moved, if it did. */
  ratings: byColor(z.object({ before: z.int(), after: z.int() }).nullable()),
  /** For a reopened game with dice: the hash of its new seed, and the hands that its export has shown. */
  reseeded: z.object({ hash: z.string(), hands: byColor(z.array(cardId)) }).optional(),
});
export type RulingNews = z.infer<typeof rulingNews>;

/** What a game was rated from, so that a ruling can take its points back or rate it afresh. */
export const ratedFrom = z.object({
  /** Null for a game of format 1 whose time can no longer be told. */
  at: z.number().nullable(),
  /** Each player as they stood before it, and the points that they hold from it. */
  sides: byColor(
    z.object({ rating: z.number(), deviation: z.number(), ratedAt: z.number(), gain: z.number() }),
  ),
});
export type RatedFrom = z.infer<typeof ratedFrom>;
