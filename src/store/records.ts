import { z } from 'zod';
import { THEME_IDS } from '../engine/themes.js';
import { bulletin } from './bulletin-schema.js';
import { events } from './event-schema.js';
import { closedOffer, offer, offerKind, offerPost } from './offer-schema.js';
import { daily, solver } from './puzzle-schema.js';
import { ratedFrom, ruling, rulingNews } from './ruling-schema.js';
import { action, byColor, color, gameState, variantId, view } from './state-schema.js';
import { type Terms, terms } from './terms-schema.js';
import { origin, tournament } from './tournament-schema.js';

// Times are milliseconds of Knook time (see clock.ts), unless named `wall…`. docs/format.md lists the keys.

const time = z.number();
const names = z.array(z.string());

export type { Terms };

const seat = z.object({
  /** Null for the computer, and for someone who asked to be forgotten. */
  userId: z.string().nullable(),
  /** Display name, then user name. */
  names,
  /** The computer's level, or null for a person. */
  level: z.int().nullable(),
  /** Set while the game waits on this seat. */
  deadline: time.nullable(),
  reminded: z.boolean(),
  awayUntil: time,
  /** The end of its vacation is still to be told. */
  returning: z.boolean().optional(),
  /** Each line is the opponent's move, the reply, and so on. */
  premoves: z.array(z.array(z.string())),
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

const postRef = z.object({ channelId: z.string(), messageId: z.string() });
export type PostRef = z.infer<typeof postRef>;

const game = z.object({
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
  /** The consequences of its ending that have followed. Null while it runs, and once it has been packed. */
  followed: z.array(z.string()).nullable().default(null),
  listing: listing.optional(),
  /** The messages outside its thread that tell of its start, and then of its result. */
  announcements: z.array(postRef).optional(),
  /** Its message in the server's channel for results. */
  resultPost: postRef.optional(),
});
export type Game = z.infer<typeof game>;

export const logEntry = z.object({ color, action });
export type LogEntry = z.infer<typeof logEntry>;

const news = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('start'), events, intro: z.boolean() }),
  z.object({ kind: z.literal('action'), events }),
  z.object({ kind: z.literal('end'), events: events.default([]) }),
  // A probe says nothing: it finds out whether the thread is in reach, and reopens an archived one.
  z.object({ kind: z.literal(['new-thread', 'probe']) }),
  // Said only if the thread shows a post from `lostFrom` on, which the backup did not know of.
  z.object({ kind: z.literal('restored'), lostFrom: z.int() }),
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
});
export type Post = z.infer<typeof post>;

/** How far a game's posting has got. It is apart from the game, so that posting never rewrites the state. */
const delivery = z.object({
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
});
export type Delivery = z.infer<typeof delivery>;

const challenge = z.object({
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  challenger: z.object({ id: z.string(), names }),
  /** Null for a challenge that is open to anyone. */
  opponentId: z.string().nullable(),
  /** The challenger's. */
  color: z.enum(['white', 'black', 'random']),
  terms,
  expiresAt: time,
  /** Its message, once Discord has named it. */
  post: postRef.optional(),
  /** The position to start from, if not the variant's own. */
  fen: z.string().optional(),
  /** The ratings that may accept. */
  range: z.object({ min: z.int().nullable(), max: z.int().nullable() }).optional(),
});
export type Challenge = z.infer<typeof challenge>;

/** An open challenge that is held back while its maker looks at a like one. It names nobody. */
const heldChallenge = challenge.omit({ challenger: true, opponentId: true, expiresAt: true, post: true });
export type HeldChallenge = z.infer<typeof heldChallenge>;

export const settings = z.object({
  theme: z.enum(THEME_IDS),
  orientation: z.enum(['own', 'white', 'black']),
  reminders: z.boolean(),
  confirm: z.boolean(),
  describe: z.boolean(),
  /** Ask before a move that leaves one's own king open. */
  warn: z.boolean().default(true),
});
export type Settings = z.infer<typeof settings>;

const user = z.object({
  settings,
  variantsPlayed: z.array(z.string()),
  /** The last set-up, by variant. */
  formations: z.record(z.string(), z.string()),
  armies: z.array(z.object({ name: z.string(), formation: z.string() })).default([]),
  /** By variant, the ids of the lessons passed, and of the one to go on with: null after the last. */
  lessons: z
    .record(z.string(), z.object({ passed: z.array(z.string()), at: z.string().nullable() }))
    .default({}),
  vacation: z.object({ year: z.int(), used: z.number(), until: time }),
});
export type User = z.infer<typeof user>;

const standing = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  ratedAt: time,
  ratedGames: z.int(),
  /** The latest ratings, oldest first. */
  history: z.array(z.int()),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
});
export type Standing = z.infer<typeof standing>;

/** A person in one server. Standings are by variant. */
const member = z.object({
  names,
  standings: z.record(z.string(), standing),
  /** When they played recent rated games against people who have since been forgotten. */
  orphanedAt: z.array(time).optional(),
  /** The days whose daily puzzle counts them. */
  dailies: z.array(z.int()).optional(),
});
export type Member = z.infer<typeof member>;

/** Two people in one server. Wins are by user id. */
const rivalry = z.object({ wins: z.record(z.string(), z.int()), draws: z.int(), ratedAt: z.array(time) });

/** A channel that is told of the games that end from `wallFrom` on. */
const outlet = z.object({ channelId: z.string(), wallFrom: z.number() });

const guild = z.object({
  /** Empty allows every channel. */
  channels: z.array(z.string()),
  variant: variantId,
  moveTime: z.int().nullable(),
  removed: z.boolean(),
  /** Discord has reported an outage of this server, and not yet its end. */
  unavailable: z.boolean().optional(),
  results: outlet.optional(),
  digest: outlet.optional(),
});
export type Guild = z.infer<typeof guild>;

/** How far the background walk through all games has got. */
const walk = z.object({
  /** The steps that have been through every game. */
  done: z.array(z.string()),
  /** The steps under way, and the last place that they have been. */
  steps: z.array(z.string()),
  after: z.object({ guildId: z.string(), userId: z.string(), gameId: z.string() }),
});
export type Walk = z.infer<typeof walk>;

const RECORDS = {
  game,
  delivery,
  bulletin,
  challenge,
  user,
  member,
  rivalry,
  guild,
  tournament,
  solver,
  daily,
  walk,
};
export type Kind = keyof typeof RECORDS;

/** The records, the entries of lists, and what a queued job holds. */
export const STORED = { ...RECORDS, heldChallenge, logEntry, post, view };
export type StoredKind = keyof typeof STORED;
export type StoredOf<K extends StoredKind> = z.infer<(typeof STORED)[K]>;
export type RecordOf<K extends Kind> = StoredOf<K>;
