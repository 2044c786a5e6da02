import { z } from 'zod';
import { THEME_IDS } from '../../engine/themes.js';
import { intent } from '../clocks/intent-schema.js';
import { names, time } from '../fields.js';
import { titles } from '../tournaments/tournament-schema.js';

const hour = z.int().min(0).max(23);
/** By a clock that is `offset` minutes ahead of UTC. The date does not matter, so one that is behind counts as ahead. */
const silentHours = z
  .object({ from: hour, until: hour, offset: z.int().min(0).max(1439) })
  .refine(({ from, until }) => from !== until);

export const settings = z.object({
  theme: z.enum(THEME_IDS),
  orientation: z.enum(['own', 'white', 'black']),
  reminders: z.boolean(),
  confirm: z.boolean(),
  describe: z.boolean(),
  /** Ask before a move that leaves one's own king open. */
  warn: z.boolean().default(true),
  /** When turn pings send no notification. */
  silence: z.union([z.literal('always'), silentHours]).optional(),
  /** Chosen in place of the one that Discord tells. */
  language: z.string().nullable().default(null),
});
export type Settings = z.infer<typeof settings>;

export const user = z.object({
  settings,
  variantsPlayed: z.array(z.string()),
  /** The last set-up, by variant. */
  formations: z.record(z.string(), z.string()),
  armies: z.array(z.object({ name: z.string(), formation: z.string() })).default([]),
  /** A deck's revision counts the changes to its cards. */
  decks: z
    .array(z.object({ id: z.string(), name: z.string(), cards: z.array(z.string()), revision: z.int() }))
    .default([]),
  /** The id of a kept deck, a ready one or the standard one, which null also means. */
  chosenDeck: z.string().nullable().default(null),
  /** By variant, the ids of the lessons passed, and of the one to go on with: null after the last. */
  lessons: z
    .record(z.string(), z.object({ passed: z.array(z.string()), at: z.string().nullable() }))
    .default({}),
  /** The ids of the people whom they have blocked. */
  blocked: z.array(z.string()).default([]),
  vacation: z.object({
    year: z.int(),
    used: z.number(),
    until: time,
    /** The latest question about ending it. */
    asked: z.object({ id: z.string(), intent }).optional(),
  }),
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
  /** When the game behind each of them was rated, where that is known. */
  historyTimes: z.array(time.nullable()).optional(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
});
export type Standing = z.infer<typeof standing>;

/** A person in one server. Standings are by variant. */
export const member = z.object({
  names,
  /** As Discord last gave it, for their games' posts. */
  locale: z.string().optional(),
  standings: z.record(z.string(), standing),
  /** By variant, the computer's highest level that they have beaten. */
  beaten: z.record(z.string(), z.int()).optional(),
  /** When they played recent rated games against people who have since been forgotten. */
  orphanedAt: z.array(time).optional(),
  /** The days whose daily puzzle counts them. */
  dailies: z.array(z.int()).optional(),
  titles: titles.optional(),
  /** The latest week that counts them among its players. */
  activeWeek: z.string().optional(),
});
export type Member = z.infer<typeof member>;

/** Two people in one server. Wins are by user id. */
export const rivalry = z.object({
  wins: z.record(z.string(), z.int()),
  draws: z.int(),
  ratedAt: z.array(time),
});
