import { rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import { originOf, travellerOf, victimSquareOf } from '../board/move.js';
import type { Position } from '../board/position.js';
import type { Role, Square } from '../vocabulary.js';
import type { NamedMove } from './san.js';

/** A piece or pair where it stands. */
export interface Standing {
  roles: Role[];
  square: Square;
}

/** All that it takes to describe a move once its position is gone. */
export interface MoveFacts
  extends Pick<NamedMove, 'san' | 'from' | 'to' | 'kind' | 'enPassant' | 'promotion'> {
  /** What stood on `from`. */
  piece: Role[];
  /** What leaves it: all of `piece`, or one part. */
  traveller: Role[];
  /** What it attacks or joins. */
  met: Standing | null;
  /** Dice decide it. */
  battle: boolean;
  /** It attacks without leaving its square. Only the rules know this. */
  afar: boolean;
  /** It attacks a king with a life to spare, so a win only wounds, and nothing moves. Only the rules know this. */
  wounds?: true;
}

export const standingAt = ({ cells }: Position, index: number): Standing => ({
  roles: rolesOf(cells[index]!),
  square: squareAt(index),
});

export function factsOf(position: Position, move: NamedMove): MoveFacts {
  const { code, san, from, to, kind, enPassant, promotion } = move;
  const cell = position.cells[originOf(code)]!;
  return {
    san,
    from,
    to,
    kind,
    enPassant,
    promotion,
    piece: rolesOf(cell),
    traveller: rolesOf(travellerOf(cell, code)),
    met: kind === 'capture' || kind === 'combine' ? standingAt(position, victimSquareOf(code)) : null,
    battle: kind === 'capture' && position.variant.battles,
    afar: false,
  };
}
