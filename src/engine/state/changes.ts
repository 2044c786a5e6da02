import type { Color, Role, Square } from '../vocabulary.js';
import type { CardId, PartRef, PieceRef } from './action.js';

/** One thing that a card did. Like every event, it is public. */
export type Change =
  /** A piece that is `revived` comes from the graveyard. One that `changed-sides` has its new colour. */
  | { type: 'placed' | 'revived' | 'destroyed' | 'changed-sides'; piece: PieceRef }
  /** A `role` from the graveyard makes a pair with this piece. */
  | { type: 'joined'; role: Role; piece: PieceRef }
  /** The piece, or one part of a pair, as it stands on its new square. */
  | { type: 'sent'; from: Square; piece: PieceRef }
  /** As they stood before. */
  | { type: 'swapped'; pieces: [PieceRef, PieceRef] }
  /** An equip that is `spent` has done its work and is discarded. One that is taken goes to the player's hand. */
  | ({ type: 'equipped' | 'spent' | 'equip-destroyed' | 'equip-taken'; card: CardId } & PartRef)
  | { type: 'fielded' | 'field-destroyed'; card: CardId; color: Color }
  /** Which card was taken is a secret. */
  | { type: 'stole'; from: Color }
  /** From the discard pile to the hand. */
  | { type: 'recovered'; card: CardId };
