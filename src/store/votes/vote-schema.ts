import { z } from 'zod';
import { time } from '../fields.js';
import { action, byColor, color } from '../play/state-schema.js';

/** A seat that people fill by voting: a role's members, or with null everyone in the server. */
export const crowd = z.object({ roleId: z.string().nullable() });
export type Crowd = z.infer<typeof crowd>;

/** What can be voted for: all the actions of one turn, or giving up. */
const plan = z.union([z.literal('resign'), z.array(action)]);
export type Plan = z.infer<typeof plan>;

/** One person's vote, or the cards that they have chosen so far. It counts only in its own round. */
export const ballot = z.object({ round: z.string(), at: time, plan });
export type Ballot = z.infer<typeof ballot>;

/** How a vote went, as its post may tell everyone. */
export const tally = z.object({
  color,
  votes: z.int(),
  voters: z.int(),
  wasTied: z.boolean(),
  /** Empty where anyone is kept from the side's votes. */
  runnersUp: z.array(z.object({ plan, votes: z.int() })),
});
export type Tally = z.infer<typeof tally>;

const side = z.object({
  /** Who voted in each of the last few rounds, oldest first. */
  recent: z.array(z.array(z.string())),
  /** Who is pinged for each turn. */
  pinged: z.array(z.string()),
  /** How helpful each voter has been, the most helpful first. */
  points: z.array(z.tuple([z.string(), z.int()])),
  /** A round that had no vote by its deadline, and that the next one decides. */
  overtime: z.string().nullable(),
});
export type Side = z.infer<typeof side>;

/** What a vote game remembers of its voters. It has the game's id. */
export const vote = z.object({ sides: byColor(side) });
export type Vote = z.infer<typeof vote>;
