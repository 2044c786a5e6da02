import { z } from 'zod';
import { variantId } from './state-schema.js';

export const clock = z.object({
  /** The time for each move, or with a bank the time that it starts with. Null for no clock. */
  moveTime: z.int().nullable(),
  /** With a bank, time that is left over is kept. Each turn adds the increment, up to the cap if there is one. */
  bank: z.object({ increment: z.int(), cap: z.int().nullable() }).nullable().default(null),
});
export type Clock = z.infer<typeof clock>;

export const terms = z.object({
  variant: variantId,
  ...clock.shape,
  rated: z.boolean(),
  fatigue: z.boolean(),
  /** With `own`, each player brings the deck that they have chosen as the game begins. */
  decks: z.enum(['standard', 'own']).default('standard'),
  /** Each king's. */
  lives: z.literal([1, 2]).default(1),
});
export type Terms = z.infer<typeof terms>;
