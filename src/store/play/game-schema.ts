import { z } from 'zod';
import { names, postRef, time } from '../fields.js';
import { ratedFrom, ruling } from '../rulings/ruling-schema.js';
import { origin } from '../tournaments/tournament-schema.js';
import { crowd } from '../votes/vote-schema.js';
import { events } from './event-schema.js';
import { offer } from './offer-schema.js';
import { premove } from './premove-schema.js';
import { action, byColor, color, gameState } from './state-schema.js';
import { terms } from './terms-schema.js';

const seat = z.object({
  /** Null for the computer, for voters, and for someone who asked to be forgotten. */
  userId: z.string().nullable(),
  /** Display name, then user name. */
  names,
  /** The computer's level, or null for a person. */
  level: z.int().nullable(),
  /** Set if its turns are chosen by vote. */
  crowd: crowd.optional(),
  /** Set while the game waits on this seat. */
  deadline: time.nullable(),
  /** Its bank as its last turn left it. While its clock runs, the deadline says what is left. */
  banked: z.number().optional(),
  reminded: z.boolean(),
  awayUntil: time,
  /** The end of its vacation is still to be told. */
  returning: z.boolean().optional(),
  /** When this person last acted against the computer, which tells whether they are still there. */
  wallActedAt: z.number().optional(),
  /** Each line is the opponent's move, the reply, and so on. */
  premoves: z.array(z.array(premove)),
});
export type Seat = z.infer<typeof seat>;

const obstacle = z.enum([
  'deleted',
  'locked',
  'permission',
  'thread-limit',
  'automod',
  'removed',
  'refused',
  'outage',
  'unavailable',
]);
/** Why a game's posts do not get through. `unavailable` is an outage of its whole server. */
export type Obstacle = z.infer<typeof obstacle>;

/** Where a game stands in its server's lists. */
const listing = z.object({
  channelId: z.string(),
  isOver: z.boolean(),
  /** When it began, or once it is over when it ended. */
  wallAt: z.number(),
  /** Whose own lists have it. */
  players: z.array(z.string()),
});
export type Listing = z.infer<typeof listing>;

export const game = z.object({
  id: z.string(),
  guildId: z.string(),
  /** The channel or forum that holds the thread. */
  channelId: z.string(),
  /** The message that the thread grows from, if any. */
  anchorId: z.string().nullable(),
  threadId: z.string().nullable(),
  /** How many threads it has been given. */
  threads: z.int(),
  wallStartedAt: z.number(),
  terms,
  seats: byColor(seat),
  state: gameState,
  /** Rises whenever the position changes. Components carry it. */
  version: z.int(),
  /** The number of its next post. */
  posts: z.int(),
  /** Events that wait for the post that ends the turn or the set-up, and the version before the first of them. */
  unposted: z.object({ events, after: z.int() }).optional(),
  /** Those that stand, and those answered in this position. */
  offers: z.array(offer),
  pause: z.object({ obstacle, since: time }).nullable(),
  /** Set while its clocks stand until the posts that it owes are made. */
  unshownSince: time.optional(),
  /** A deadline has passed, and the game ends once its thread is found to be in reach. */
  overdue: z.boolean().optional(),
  /** When to see whether its silent thread has been archived. */
  probeAt: time.optional(),
  /** Set when a game that was to be rated ends. */
  rating: z
    .union([
      byColor(z.object({ before: z.int(), after: z.int() })),
      z.enum(['too-short', 'too-often', 'too-often-for-newcomers']),
    ])
    .nullable(),
  ratedFrom: ratedFrom.optional(),
  /** What managers have ruled on it, oldest first. */
  rulings: z.array(ruling).optional(),
  /** The id of the challenge, and then the game, that follows it. */
  rematchId: z.string().nullable(),
  /** What paired the players, if not a challenge. */
  origin: origin.nullable().default(null),
  /** A seek paired its players. */
  isSought: z.boolean().optional(),
  /** Whose seeks were paused because they let it run out. */
  pausedSeeks: z.array(color).optional(),
  /** The consequences of its ending that have followed. Null while it runs, and once it has been packed. */
  followed: z.array(z.string()).nullable().default(null),
  listing: listing.optional(),
  /** The messages outside its thread that tell of its start, and then of its result. */
  announcements: z.array(postRef).optional(),
  /** Its message in the server's channel for results. */
  resultPost: postRef.optional(),
});
export type Game = z.infer<typeof game>;

/** `banked` is the mover's bank after a turn. */
export const logEntry = z.object({ color, action, banked: z.number().optional() });
export type LogEntry = z.infer<typeof logEntry>;
