import { z } from 'zod';
import { color, variantId } from '../play/state-schema.js';
import { terms } from '../play/terms-schema.js';

export const FORMATS = ['league', 'swiss', 'knockout'] as const;
export type Format = (typeof FORMATS)[number];

/** What a game keeps of the tournament that paired it, so that it reads the same once that is deleted. */
export const origin = z.object({
  kind: z.literal('tournament'),
  id: z.string(),
  /** Empty if its organiser gave it none. */
  name: z.string(),
  system: z.enum(FORMATS),
  round: z.int(),
  rounds: z.int(),
  repeat: z.boolean().optional(),
  season: z.int().optional(),
  division: z.object({ number: z.int() }).optional(),
  /** In the replay of a drawn knockout game: who goes through if it is drawn too. */
  drawGoesTo: color.optional(),
});
export type Origin = z.infer<typeof origin>;

const entrant = z.object({
  /** Null for someone who asked to be forgotten. */
  userId: z.string().nullable(),
  names: z.array(z.string()),
  withdrawn: z.boolean(),
  /** Withdrawn by Knook for making no move, which a ruling can undo. */
  isDropped: z.boolean().optional(),
  /** The round after which they came back from that. */
  backAfter: z.int().optional(),
  /** Entered by Knook, from the season before. */
  isCarried: z.boolean().optional(),
  /** The division that the season before earned them. */
  earned: z.int().optional(),
  /** Their profile counts this tournament among their titles. */
  hasTitle: z.boolean().optional(),
});
export type Entrant = z.infer<typeof entrant>;

/** With no winner, `play` is a draw, and the others give nobody a point. */
const result = z.object({
  winner: color.nullable(),
  by: z.enum(['play', 'forfeit', 'no-show', 'bye', 'void']),
  /** In a no-show: the winner had not yet had anything to do. */
  isWinnerUnseen: z.boolean().optional(),
});
export type MatchResult = z.infer<typeof result>;

/** Two entrants, by their place in the list, who are to play one game. */
const fixture = z.object({
  round: z.int(),
  white: z.int(),
  /** Null for a bye. */
  black: z.int().nullable(),
  /** Null until the game begins, and for ever if it is decided without one. */
  gameId: z.string().nullable(),
  result: result.nullable(),
});
export type Fixture = z.infer<typeof fixture>;

const placing = z.object({
  player: z.int(),
  /** From 1. Those whom nothing separates share it. */
  place: z.int(),
  /** In a knockout, the matches that they have come through. */
  points: z.number(),
  /** A league has Sonneborn-Berger. A Swiss has Buchholz, and then Sonneborn-Berger. */
  tieBreaks: z.array(z.number()),
  /** Knocked out, or left out of the scoring. */
  isOut: z.boolean(),
});
export type Placing = z.infer<typeof placing>;

const players = z.array(z.int());

/** The divisions of a season are tournaments of their own. */
const division = z.object({
  /** From 1, at the top. */
  number: z.int(),
  /** All of that season's, from the top. */
  ids: z.array(z.string()),
  /** How many go up, and how many down. */
  movers: z.int(),
});

export const tournament = z.object({
  id: z.string(),
  guildId: z.string(),
  /** The channel or forum that holds its threads. */
  channelId: z.string(),
  /** Where its message is. The id is null until Discord has named it. */
  post: z.object({ channelId: z.string(), messageId: z.string().nullable() }),
  /** Empty if its organiser gave it none. */
  name: z.string(),
  /** Its format. That word is taken, in every record, by the version of the stored format. */
  system: z.enum(FORMATS),
  /** In a league: everyone meets twice. */
  double: z.boolean(),
  /** Before the start, this is null unless the organiser chose it for a Swiss. */
  rounds: z.int().nullable(),
  /** The rounds that the organiser chose, for its next season. */
  wantedRounds: z.int().nullable().default(null),
  terms,
  /** The next season opens as it ends. */
  repeat: z.boolean().default(false),
  season: z.int().default(1),
  division: division.nullable().default(null),
  /** The seasons before and after it. Each has the id of its top division. */
  previousId: z.string().nullable().default(null),
  nextId: z.string().nullable().default(null),
  /** Null once they have been forgotten. */
  organiserId: z.string().nullable(),
  /** `too-few` and `expired` never started. */
  phase: z.enum(['open', 'running', 'finished', 'cancelled', 'too-few', 'expired']),
  /** When it came into this phase. */
  wallSince: z.number(),
  wallStartsAt: z.number().nullable(),
  /** An open season whose start time has come, with too few players. */
  isWaiting: z.boolean().optional(),
  /** How far the system's clock had jumped in all when it was created. */
  clockJumps: z.number().default(0),
  /** In the order of joining, and from the start in the order of seeding. */
  entrants: z.array(entrant),
  /** All that has been paired, in order. Until the end, every standing is derived from these. */
  fixtures: z.array(fixture),
  /** The standings with which it ended, so that no later change of the rules can alter them. */
  table: z.array(placing).nullable(),
  /** Hashes of those who were removed or forgotten, kept only while it takes entries. */
  shutOut: z.array(z.string()).default([]),
  /** It has changed since its message was last owed an edit. */
  isUnshown: z.boolean(),
  /** The latest round whose table has been posted. */
  toldRound: z.int().optional(),
  /** Those whom the next round's post must name. */
  untold: z.object({ byes: players, dropped: players }).default(() => ({ byes: [], dropped: [] })),
  /** The winners that were last announced, and how many announcements there have been. Null winners are to be told afresh. */
  announced: z.object({ winners: z.array(z.int()).nullable(), times: z.int() }).nullable(),
});
export type Tournament = z.infer<typeof tournament>;

/** What a winner keeps of a tournament, which outlasts it. */
const title = z.object({
  id: z.string(),
  channelId: z.string(),
  name: z.string(),
  system: z.enum(FORMATS),
  terms: z.object({ variant: variantId }),
  repeat: z.boolean(),
  season: z.int(),
  division: division.pick({ number: true }).nullable(),
  wallAt: z.number(),
});
export type Title = z.infer<typeof title>;

/** The latest come newest first. */
export const titles = z.object({ count: z.int(), latest: z.array(title) });
export type Titles = z.infer<typeof titles>;

/**
 * What a bulletin tells of a tournament. `message` and `moved` are edits of its message,
 * `first` is that message when Knook posts it unasked, and the rest are other new posts.
 */
export const tournamentSubject = z.object({
  kind: z.literal('tournament'),
  id: z.string(),
  news: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal(['first', 'message', 'moved', 'called-off']) }),
    /** The round is null if no more could be paired. */
    z.object({
      kind: z.literal('round'),
      round: z.int().nullable(),
      byes: players,
      dropped: players,
      hasTable: z.boolean().default(false),
    }),
    z.object({ kind: z.literal('removed'), player: z.int() }),
    z.object({ kind: z.literal('end'), winners: players, isCorrection: z.boolean() }),
  ]),
});
export type TournamentSubject = z.infer<typeof tournamentSubject>;
