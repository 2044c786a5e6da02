import { z } from 'zod';

/** Milliseconds of Knook time (see clock.ts). A field named `wall…` holds the system's time instead. */
export const time = z.number();

export const names = z.array(z.string());

export const postRef = z.object({ channelId: z.string(), messageId: z.string() });
export type PostRef = z.infer<typeof postRef>;

/** What is noted of a post that is being made. */
export const underWay = {
  /** Names the latest try. A worker that finds another's here has been overtaken, as after a freeze. */
  holder: z.string().optional(),
  /** How far each search of the channel has got. */
  searched: z.record(z.string(), z.string()).optional(),
};
