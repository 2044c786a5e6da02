import { z } from 'zod';
import { variantId } from '../play/state-schema.js';
import { clock } from '../play/terms-schema.js';

/** A channel that is told of the games that end from `wallFrom` on. */
const outlet = z.object({ channelId: z.string(), wallFrom: z.number() });

/** Discord's, for a server that has chosen none. */
export const DEFAULT_LOCALE = 'en-US';

export const guild = z.object({
  /** Empty allows every channel. */
  channels: z.array(z.string()),
  variant: variantId,
  ...clock.shape,
  /** As Discord last gave it. Posts are in the nearest language. */
  locale: z.string().default(DEFAULT_LOCALE),
  /** What its managers chose in place of that. */
  language: z.string().nullable().default(null),
  removed: z.boolean(),
  /** The ids of those whom a manager has barred. */
  barred: z.array(z.string()).default([]),
  /** Discord has reported an outage of this server, and not yet its end. */
  unavailable: z.boolean().optional(),
  /** Its managers have turned the touch board off. */
  linksOff: z.boolean().optional(),
  results: outlet.optional(),
  /** `wallBehind` is when the system's clock was first found to be set back to before its week. */
  digest: outlet.extend({ wallBehind: z.number().optional() }).optional(),
});
export type Guild = z.infer<typeof guild>;
