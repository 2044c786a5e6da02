import { z } from 'zod';

/** How far the background walk through all games has got. */
export const walk = z.object({
  /** The steps that have been through every game. */
  done: z.array(z.string()),
  /** The steps under way, and the last place that they have been. */
  steps: z.array(z.string()),
  after: z.object({ guildId: z.string(), userId: z.string(), gameId: z.string() }),
});
export type Walk = z.infer<typeof walk>;
