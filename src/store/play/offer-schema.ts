import { z } from 'zod';
import { color } from './state-schema.js';

export const offerKind = z.enum(['draw', 'takeback']);
export type OfferKind = z.infer<typeof offerKind>;

export const offer = z.object({
  kind: offerKind,
  by: color,
  open: z.boolean(),
  /** The version that it was made in, if that is not the present one. */
  madeIn: z.int().optional(),
});
export type Offer = z.infer<typeof offer>;

/** An offer that no longer stands. It `lapsed` if play went on, and was `overtaken` if the game ended. */
export const closedOffer = z.object({
  offer: offerKind,
  by: color,
  madeIn: z.int(),
  fate: z.enum(['accepted', 'declined', 'lapsed', 'overtaken']),
});
export type ClosedOffer = z.infer<typeof closedOffer>;

/** Where an offer was posted. `boardId` is the id of its Board button, which it keeps so that a retry finds it. */
export const offerPost = z.object({ threadId: z.string(), messageId: z.string(), boardId: z.string() });
export type OfferPost = z.infer<typeof offerPost>;
