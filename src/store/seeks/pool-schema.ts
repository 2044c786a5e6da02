import { z } from 'zod';
import { time } from '../fields.js';
import { variantId } from '../play/state-schema.js';
import { clock } from '../play/terms-schema.js';

const seek = z.object({
  userId: z.string(),
  variants: z.array(variantId),
  ...clock.shape,
  /** How many at once. */
  games: z.int(),
  /** Where they could play when they asked, beginning with where they asked. */
  channels: z.array(z.string()),
  /** Those that Discord said were shut to them, and when to ask again. */
  shut: z.object({ channels: z.array(z.string()), until: time }).optional(),
  /** Null while they have their games, or cannot be paired. */
  waitingSince: time.nullable(),
  /** By the calendar, as a person does not wait out an outage. */
  wallEndsAt: z.number(),
  isPaused: z.boolean(),
  /** How many more times it has given them White than Black. */
  whiteLead: z.int(),
  /** Their latest opponents, the last first. `notBefore` follows an aborted game. */
  recent: z.array(z.object({ id: z.string(), notBefore: time })),
});
export type Seek = z.infer<typeof seek>;

/** A server's seeks. They are one record, so that no two writes can pair the same person. */
export const pool = z.object({
  seeks: z.array(seek),
  /** Rises with each new reason to pair, so that a pairing under way does not put a later one off. */
  edition: z.int(),
});
export type Pool = z.infer<typeof pool>;
