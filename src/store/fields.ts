import { z } from 'zod';

/** Milliseconds of Knook time (see clock.ts). A field named `wall…` holds the system's time instead. */
export const time = z.number();

export const names = z.array(z.string());

export const postRef = z.object({ channelId: z.string(), messageId: z.string() });
export type PostRef = z.infer<typeof postRef>;
