import { isInCheck } from './attacks.js';
import { BLACK, BORDER, colorOf, firstRole, holdsRole, KING, PAWN, WHITE } from './cell.js';
import type { Impossibility } from './fen-refusal.js';
import { forwardOf, rankAt, squareAt } from './geometry.js';
import type { Position } from './position.js';

function impossibleArmy({ cells, geometry, variant }: Position, side: number): Impossibility | null {
  const color = colorOf(side);
  const army = [...geometry.squares].filter((index) => cells[index]! & side);
  const kings = army.filter((index) => firstRole(cells[index]!) === KING).length;
  if (kings > 1 || (kings === 0 && variant.check)) return { code: 'king-count', color, count: kings };

  const pawns = army.filter((index) => holdsRole(cells[index]!, PAWN));
  for (const index of pawns) {
    const square = squareAt(index);
    if (rankAt(index) === geometry.farRank[side]) return { code: 'pawn-on-rank', rank: 'far', square };
    if (rankAt(index) === geometry.farRank[side ^ BORDER] && !variant.pairs)
      return { code: 'pawn-on-rank', rank: 'back', square };
  }
  if (variant.pairs || variant.cards) return null;
  if (pawns.length > variant.files) return { code: 'too-many', what: 'pawn', color, count: pawns.length };
  return army.length > 2 * variant.files
    ? { code: 'too-many', what: 'piece', color, count: army.length }
    : null;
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
export function impossibility(position: Position): Impossibility | null {
  const army = impossibleArmy(position, WHITE) ?? impossibleArmy(position, BLACK);
  if (army) return army;
  if (!position.kings[WHITE] && !position.kings[BLACK]) return { code: 'no-kings' };
  const waiting = position.turn ^ BORDER;
  if (isInCheck(position, waiting)) return { code: 'check-off-turn', color: colorOf(waiting) };
  if (position.castling && !position.variant.check)
    return { code: 'castling-rights', variant: position.variant.id };
  if (position.enPassant && !isPassedSquare(position)) {
    return { code: 'nobody-passed', square: squareAt(position.enPassant) };
  }
  return null;
}
