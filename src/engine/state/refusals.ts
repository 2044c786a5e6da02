import type { FenRefusal } from '../board/fen-refusal.js';
import type { MoveRefusal } from '../notation/move-refusal.js';
import type { Role, Square } from '../vocabulary.js';
import type { CardObstacle, Placement } from './action.js';

/** Why a player can take no action of some type now. */
export type TurnRefusal =
  | { code: 'game-over' }
  | { code: 'awaiting-army' }
  | { code: 'set-up-first' }
  | { code: 'armies-placed' }
  | { code: 'awaiting-order' }
  | { code: 'choose-order-first' }
  | { code: 'already-begun' }
  | { code: 'not-your-turn' }
  | { code: 'discard-first'; count: number };

/** Squares are the player's own, so Black's are on the far ranks. */
export type FormationRefusal =
  /** `example` is the player's standard back rank. */
  | { code: 'not-a-formation'; text: string; example: Placement[] }
  | { code: 'pawn-in-formation'; placeable: Role[] }
  | { code: 'too-many-ranks'; ranks: number }
  | { code: 'uneven-rank'; files: number; found: number }
  | { code: 'wrong-count'; role: Role; needed: number; found: number }
  /** Ranks count from 1. */
  | { code: 'outside-area'; square: Square; ranks: number[] }
  | { code: 'fixed-piece'; role: Role; home: Square }
  | { code: 'square-taken'; square: Square; role: Role }
  | { code: 'same-colour'; role: Role; squares: [Square, Square] };

export type ActionRefusal =
  | TurnRefusal
  | { code: 'impossible-opening'; why: FenRefusal }
  | { code: 'bad-formation'; why: FormationRefusal }
  | { code: 'illegal-move'; why: MoveRefusal }
  | { code: 'unplayable-card'; why: CardObstacle }
  | { code: 'card-not-held' }
  | { code: 'illegal-target' }
  | { code: 'no-such-field' }
  | { code: 'no-discard-due' }
  | { code: 'cannot-pass' };
