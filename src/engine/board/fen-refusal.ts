import type { Color, Square } from '../vocabulary.js';

/** Why no game could reach a position. A `variant` is its printed name. */
export type Impossibility =
  | { code: 'king-count'; color: Color; count: number }
  | { code: 'no-kings' }
  | { code: 'too-many'; what: 'pawn' | 'piece'; color: Color; count: number }
  | { code: 'pawn-on-rank'; rank: 'far' | 'back'; square: Square }
  | { code: 'check-off-turn'; color: Color }
  | { code: 'castling-rights'; variant: string }
  | { code: 'nobody-passed'; square: Square };

export type FenRefusal =
  | Impossibility
  | { code: 'fen-too-long'; limit: number }
  | { code: 'fen-fields' }
  | { code: 'fen-ranks'; count: number; wanted: number; variant: string }
  | { code: 'fen-files'; rank: number; count: number; wanted: number }
  | { code: 'fen-piece' | 'fen-no-pairs'; text: string; variant: string }
  | { code: 'fen-pair'; text: string; fault: 'size' | 'colors' | 'parts' }
  | { code: 'fen-field'; field: 'turn' | 'castling' | 'en-passant' | 'counter'; text: string };
