import { z } from 'zod';

const search = { guildId: z.string(), botId: z.string(), wallFrom: z.number() };

/**
 * One step in finding what Discord still shows of the time that a restore lost, and saying that it no longer holds.
 * Each reads one page at most, so a rate limit loses nothing.
 */
export const lostSubject = z.discriminatedUnion('kind', [
  /** The bulletin's channel is a thread, which may be of a game that is gone. */
  z.object({ kind: z.literal('lost-thread'), ...search, parentId: z.string() }),
  z.object({ kind: z.literal('lost-archive'), ...search, before: z.string().optional() }),
  z.object({ kind: z.literal('lost-news'), ...search, after: z.string().optional() }),
  /** An edit of a post about a tournament. One that announced its end has the stamp of its winners. */
  z.object({ kind: z.literal('lost-post'), id: z.string(), stamp: z.string().optional() }),
]);
export type LostSubject = z.infer<typeof lostSubject>;
