import { z } from 'zod';
import { action, byColor, color, view } from '../play/state-schema.js';

const cardIds = z.array(z.string());

const start = z.object({
  view,
  /** Cards that a made-up position lets its viewer know. All others are blanks. */
  hands: byColor(cardIds).partial().optional(),
  /** The next to be drawn is first. */
  decks: byColor(cardIds).partial().optional(),
});
export type Start = z.infer<typeof start>;

/** An action on a private board. `ending` is how its battle is to end, if it has one. */
const attempt = z.object({ color, action, ending: z.enum(['win', 'hold']).optional() });
export type Attempt = z.infer<typeof attempt>;

const study = z.object({
  kind: z.string(),
  /** Which one of its kind: a game and a turn, a lesson, a puzzle. */
  subject: z.string(),
  start,
  line: z.array(attempt),
  /** The side at the bottom. */
  side: color,
  done: z.boolean(),
  /** What its kind remembers. */
  notes: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});
export type Study = z.infer<typeof study>;

/** A person's private boards, the latest first. */
export const studies = z.object({ boards: z.array(study) });
export type Studies = z.infer<typeof studies>;

/** A line that is owed to a finished game's thread. `turn` is the game's position from which it begins. */
export const sharedLine = study
  .pick({ start: true, line: true, side: true })
  .extend({ kind: z.literal('shared-line'), gameId: z.string(), userId: z.string(), turn: z.int() });
export type SharedLine = z.infer<typeof sharedLine>;
