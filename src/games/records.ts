// The stored values that the layers above may see. They may not import the store.
export type { Intent } from '../store/intent-schema.js';
export type { ClosedOffer, OfferKind, OfferPost } from '../store/offer-schema.js';
export type {
  Challenge,
  Guild,
  Obstacle,
  Post,
  Settings,
  Standing,
  Terms,
  User,
} from '../store/records.js';
export type { Decision, Ruling, RulingNews } from '../store/ruling-schema.js';
export type { Origin } from '../store/tournament-schema.js';
