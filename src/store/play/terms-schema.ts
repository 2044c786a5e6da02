import { z } from 'zod';
import { variantId } from './state-schema.js';

export const terms = z.object({
  variant: variantId,
  /** Null for no clock. */
  moveTime: z.int().nullable(),
  rated: z.boolean(),
  fatigue: z.boolean(),
  /** With `own`, each player brings the deck that they have chosen as the game begins. */
  decks: z.enum(['standard', 'own']).default('standard'),
  /** Each king's. */
  lives: z.literal([1, 2]).default(1),
});
export type Terms = z.infer<typeof terms>;
