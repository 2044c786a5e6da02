import { z } from 'zod';
import { names, postRef, time } from '../fields.js';
import { terms } from '../play/terms-schema.js';

export const challenge = z.object({
  id: z.string(),
  guildId: z.string(),
  channelId: z.string(),
  challenger: z.object({ id: z.string(), names }),
  /** Null for a challenge that is open to anyone. */
  opponentId: z.string().nullable(),
  /** The challenger's. */
  color: z.enum(['white', 'black', 'random']),
  terms,
  expiresAt: time,
  /** Its message, once Discord has named it. */
  post: postRef.optional(),
  /** The position to start from, if not the variant's own. */
  fen: z.string().optional(),
  /** The ratings that may accept. */
  range: z.object({ min: z.int().nullable(), max: z.int().nullable() }).optional(),
});
export type Challenge = z.infer<typeof challenge>;

/** An open challenge that is held back while its maker looks at a like one. It names nobody. */
export const heldChallenge = challenge.omit({
  challenger: true,
  opponentId: true,
  expiresAt: true,
  post: true,
});
export type HeldChallenge = z.infer<typeof heldChallenge>;
