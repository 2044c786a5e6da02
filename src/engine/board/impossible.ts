import { capitalize } from '../vocabulary.js';
import { isInCheck } from './attacks.js';
import { BLACK, BORDER, colorOf, firstRole, holdsRole, KING, PAWN, WHITE } from './cell.js';
import { forwardOf, rankAt, squareAt } from './geometry.js';
import type { Position } from './position.js';

const nameOf = (side: number): string => capitalize(colorOf(side));

function impossibleArmy({ cells, geometry, variant }: Position, side: number): string | null {
  const army = [...geometry.squares].filter((index) => cells[index]! & side);
  const kings = army.filter((index) => firstRole(cells[index]!) === KING).length;
  if (kings > 1) return `${nameOf(side)} has ${kings} kings`;
  if (kings === 0 && variant.check) return `${nameOf(side)} has no king`;

  const pawns = army.filter((index) => holdsRole(cells[index]!, PAWN));
  for (const index of pawns) {
    const pawn = `the pawn on ${squareAt(index)}`;
    if (rankAt(index) === geometry.farRank[side]) return `${pawn} stands on the far rank unpromoted`;
    if (rankAt(index) === geometry.farRank[side ^ BORDER] && !variant.pairs)
      return `${pawn} stands on its back rank`;
  }
  if (variant.pairs || variant.cards) return null;
  if (pawns.length > variant.files) return `${nameOf(side)} has ${pawns.length} pawns`;
  return army.length > 2 * variant.files ? `${nameOf(side)} has ${army.length} pieces` : null;
}

/** Whether a lone pawn or a DPawn could just have passed the en passant square. */
export function isPassedSquare({ cells, enPassant, geometry, turn }: Position): boolean {
  const them = turn ^ BORDER;
  const passer = cells[enPassant + forwardOf(them)]!;
  return (
    rankAt(enPassant - forwardOf(them)) === geometry.pawnRank[them] &&
    cells[enPassant] === 0 &&
    (passer & BORDER) === them &&
    firstRole(passer) === PAWN
  );
}

/** Why no game could reach this position, or null. */
export function impossibility(position: Position): string | null {
  const army = impossibleArmy(position, WHITE) ?? impossibleArmy(position, BLACK);
  if (army) return army;
  if (!position.kings[WHITE] && !position.kings[BLACK]) return 'neither side has a king';
  const waiting = position.turn ^ BORDER;
  if (isInCheck(position, waiting)) return `${nameOf(waiting)} is in check but not on turn`;
  if (position.castling && !position.variant.check) return `there is no castling in ${position.variant.name}`;
  if (position.castling & ~position.possibleCastling())
    return 'a castling right has no king or rook in place';
  if (position.enPassant && !isPassedSquare(position)) {
    return `no pawn can just have passed the en passant square ${squareAt(position.enPassant)}`;
  }
  return null;
}
