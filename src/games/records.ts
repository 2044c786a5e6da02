// The stored values that the layers above may see. They may not import the store.
export type {
  Challenge,
  Guild,
  Obstacle,
  OfferKind,
  Post,
  Settings,
  Standing,
  Terms,
} from '../store/records.js';
export type { Origin } from '../store/tournament-schema.js';
