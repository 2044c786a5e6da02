import { z } from 'zod';
import { lostSubject } from '../backups/restore-schema.js';
import { sharedLine } from '../boards/study-schema.js';
import { underWay } from '../fields.js';
import { closedOffer } from '../play/offer-schema.js';
import { variantId } from '../play/state-schema.js';
import { dailyPuzzle } from '../puzzles/puzzle-schema.js';
import { tournamentSubject } from '../tournaments/tournament-schema.js';

/** No news, but the deletion of all but the first copy of a bulletin, or of a game's post. */
const doubles = z.object({
  kind: z.literal('doubles'),
  after: z.string(),
  of: z.union([z.object({ mark: z.int() }), z.object({ gameId: z.string(), number: z.int() })]),
});
export type Doubles = z.infer<typeof doubles>;

const spareThreads = z.object({ kind: z.literal('spare-threads'), gameId: z.string() });

/** Where a second copy of a message or a thread may yet appear, and the waits before each further look. */
export const suspicion = z.object({
  guildId: z.string(),
  channelId: z.string(),
  subject: z.discriminatedUnion('kind', [doubles, spareThreads]),
  waits: z.array(z.number()),
});
export type Suspicion = z.infer<typeof suspicion>;

/** No news either: the deletion of a message, how long a game's thread stays listed, or closing a second one. */
const tidying = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('removal') }),
  z.object({ kind: z.literal('thread-life'), gameId: z.string() }),
  spareThreads,
]);
export type Tidying = z.infer<typeof tidying>;

/** What a bulletin tells. It names things by id, and is put into words when it is posted. */
const subject = z.discriminatedUnion('kind', [
  closedOffer.extend({ kind: z.literal('offer-closed'), gameId: z.string(), boardId: z.string() }),
  z.object({
    kind: z.literal('challenge-closed'),
    variant: variantId,
    fate: z.enum(['expired', 'cancelled', 'declined']),
  }),
  z.object({ kind: z.literal('challenge'), id: z.string() }),
  z.object({
    kind: z.literal('challenge-declined'),
    guildId: z.string(),
    challengerId: z.string(),
    opponentId: z.string(),
  }),
  z.object({ kind: z.literal('announcement'), gameId: z.string() }),
  z.object({ kind: z.literal('result'), gameId: z.string() }),
  z.object({ kind: z.literal('digest'), guildId: z.string(), wallFrom: z.number(), wallTo: z.number() }),
  sharedLine,
  dailyPuzzle,
  tournamentSubject,
  doubles,
  ...tidying.options,
  lostSubject,
]);
export type Subject = z.infer<typeof subject>;

/** A post, or an edit of one, that is owed to a channel rather than to a game's thread. */
export const bulletin = z.object({
  guildId: z.string(),
  channelId: z.string(),
  /** The message to edit. Null for one that is still to be made. */
  messageId: z.string().nullable(),
  subject,
  /** Rises when it is owed anew, so that a post under way does not settle a later debt. */
  edition: z.int(),
  wallOwedAt: z.number(),
  /** Set before a new message is sent: the newest message before it. */
  attempt: z.object({ after: z.string() }).nullable(),
  refusals: z.int(),
  ...underWay,
});
export type Bulletin = z.infer<typeof bulletin>;
