import type { Role, Square } from '../vocabulary.js';
import type { Standing } from './facts.js';

export type Wing = 'kingside' | 'queenside';

/** Why a piece cannot get to `to`, whatever check has to say. */
export type ReachRefusal =
  | { code: 'already-there'; to: Square }
  | { code: 'never-moves'; role: Role }
  /** `origins` are all the pieces that could be meant, and `gifts` what cards add to the way that any of them moves. */
  | {
      code: 'out-of-reach';
      traveller: Role[];
      origins: Square[];
      to: Square;
      splits: boolean;
      gifts: ('leapsAsKnight' | 'attacksAhead')[];
    }
  | { code: 'blocked'; piece: Standing; blocker: Standing }
  | { code: 'blocked-ahead'; piece: Standing; blocker: Standing; role: Role }
  | { code: 'only-attacks-there'; piece: Standing; role: Role; to: Square }
  | { code: 'own-piece'; piece: Standing }
  | { code: 'never-combines'; kind: 'king' | 'token' }
  | { code: 'holds-a-pair'; to: Square }
  | { code: 'whole-pair-joins'; to: Square }
  | { code: 'card-stops'; piece: Standing; from: 'moving' | 'attacking' | 'combining' };

/** Why some text is not one legal move. A `variant` is its id. */
export type MoveRefusal =
  | ReachRefusal
  | { code: 'not-a-move'; text: string }
  | { code: 'foreign-letter'; letter: string; roles: readonly Role[] }
  | { code: 'ambiguous-move'; sans: string[] }
  | { code: 'no-move-fits'; text: string }
  | { code: 'no-destination'; piece: Standing }
  | { code: 'king-destroyed' }
  | { code: 'no-such-square'; square: Square; last: Square }
  | { code: 'no-pairs'; variant: string }
  /** `file` and `rank` are as written, or empty. With no `roles`, any piece would have done. */
  | { code: 'no-such-piece'; roles: Role[]; file: string; rank: string }
  | { code: 'is-a-combine' | 'is-an-attack'; to: Square; san: string }
  | { code: 'nothing-to-take' | 'nothing-to-join'; to: Square }
  | { code: 'meets-another'; met: Standing }
  | { code: 'no-promotion'; san: string }
  | { code: 'pair-promotion' }
  | { code: 'wrong-promotion'; roles: readonly Role[] }
  | { code: 'king-attack-closed' | 'stays-in-check' | 'en-passant-exposes' }
  | { code: 'into-check'; to: Square }
  | { code: 'pinned'; piece: Standing }
  | { code: 'no-castling'; variant: string }
  | { code: 'castle-instead'; san: string }
  | { code: 'cannot-castle'; wings: { wing: Wing; obstacle: 'right' | 'check' | 'blocked' | 'attacked' }[] };
