// The stored values that the layers above may see. They may not import the store.
export type { Intent } from '../store/clocks/intent-schema.js';
export type { ClosedOffer, OfferKind, OfferPost } from '../store/play/offer-schema.js';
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
export type { Decision, Ruling, RulingNews } from '../store/rulings/ruling-schema.js';
export type { Origin } from '../store/tournaments/tournament-schema.js';
export type { Vote } from '../store/votes/vote-schema.js';
