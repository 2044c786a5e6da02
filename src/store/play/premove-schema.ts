import { z } from 'zod';

const step = z.object({
  move: z.string(),
  /** How its battle must end for the line to go on. */
  ending: z.enum(['win', 'hold']).optional(),
  /** For a reply that attacks: its chance as it was saved. */
  chance: z.number().optional(),
  /** For a reply that was saved leaving the king open: the best chance of an attack on it. */
  danger: z.number().optional(),
});
export type PremoveStep = z.infer<typeof step>;

/** A move that dice have no part in is only its SAN. */
export const premove = z.union([z.string(), step]);
export type Premove = z.infer<typeof premove>;
