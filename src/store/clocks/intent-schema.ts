import { z } from 'zod';
import { challenge } from '../challenges/challenge-schema.js';
import { action } from '../play/state-schema.js';
import { terms } from '../play/terms-schema.js';

/** What someone asks of a challenge. Terms that are left out are the server's. */
const wish = z.object({
  ...terms.partial().shape,
  ...challenge.pick({ channelId: true, opponentId: true, color: true, fen: true, range: true }).shape,
  level: z.int().nullable(),
});

/** What someone on vacation was about to do when they were asked whether to end it. */
export const intent = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('action'), gameId: z.string(), version: z.int().optional(), action }),
  z.object({ kind: z.literal(['seek', 'issue']), wish }),
  z.object({ kind: z.literal(['accept', 'rematch', 'next-level', 'post-held']), id: z.string() }),
]);
export type Intent = z.infer<typeof intent>;
