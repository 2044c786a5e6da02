import { z } from 'zod';
import { variantId } from './state-schema.js';

export const terms = z.object({
  variant: variantId,
  /** Null for no clock. */
  moveTime: z.int().nullable(),
  rated: z.boolean(),
  fatigue: z.boolean(),
});
export type Terms = z.infer<typeof terms>;
