import { z } from 'zod';
import { variantId } from '../play/state-schema.js';

/** How a person's attempt at a puzzle counted. `hinted` is solved after a hint; `shown` is given up. */
const result = z.enum(['solved', 'hinted', 'missed', 'shown']);
export type PuzzleResult = z.infer<typeof result>;

/** A person's puzzles, in every server. It is apart from their settings, which every interaction reads. */
export const solver = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  ratedAt: z.number(),
  streak: z.int(),
  bestStreak: z.int(),
  /** By puzzle id, so there are no more than Knook ships. */
  results: z.record(z.string(), result),
  /** The puzzles with a hint taken and no result yet. */
  hints: z.array(z.string()),
  /** By variant, the last puzzle that they were given, until they finish it. */
  given: z.record(z.string(), z.string()),
  variant: variantId.nullable(),
  /** What the latest result did to the rating. */
  change: z.object({ id: z.string(), points: z.int() }).nullable(),
});
export type Solver = z.infer<typeof solver>;

/** Days are counted in UTC from 1970. */
const dailyPost = z.object({
  day: z.int(),
  puzzleId: z.string(),
  channelId: z.string(),
  messageId: z.string().nullable(),
  solvers: z.int(),
  /** In Knook time. */
  madeAt: z.number().optional(),
});
export type DailyPost = z.infer<typeof dailyPost>;

/** A server's daily puzzle. */
export const daily = z.object({
  /** Null while it is off. */
  plan: z.object({ channelId: z.string(), variant: variantId, hour: z.int() }).nullable(),
  /** Those that still count their solvers, oldest first. */
  posts: z.array(dailyPost),
});
export type Daily = z.infer<typeof daily>;

export const dailyPuzzle = z.object({ kind: z.literal('daily-puzzle'), guildId: z.string(), day: z.int() });
