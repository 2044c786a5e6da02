import type { Role } from '../vocabulary.js';
import { isInCheck } from './attacks.js';
import { BLACK, rolesOf, WHITE } from './cell.js';
import { isDark, squareAt } from './geometry.js';
import { legalMoves } from './legal.js';
import type { Position } from './position.js';

function partsBesideKing(position: Position, side: number): { role: Role; dark: boolean }[] {
  return [...position.geometry.squares]
    .filter((index) => position.cells[index]! & side)
    .flatMap((index) =>
      rolesOf(position.cells[index]!).map((role) => ({ role, dark: isDark(squareAt(index)) })),
    )
    .filter(({ role }) => role !== 'king');
}

/** Whether any series of moves could end in this side giving mate, going by material alone. */
function canEverMate(position: Position, side: number): boolean {
  const ours = partsBesideKing(position, side);
  const theirs = partsBesideKing(position, side === WHITE ? BLACK : WHITE);
  const [first] = ours;
  if (!first) return false;
  // A lone knight or bishops of one colour need an enemy piece that can wall in its own king.
  if (ours.length === 1 && first.role === 'knight') return theirs.some(({ role }) => role !== 'queen');
  if (ours.some(({ role, dark }) => role !== 'bishop' || dark !== first.dark)) return true;
  const canCarry = position.variant.pairs && theirs.some(({ role }) => role !== 'bishop');
  return theirs.some(({ role, dark }) =>
    role === 'bishop' ? dark !== first.dark || canCarry : role !== 'rook' && role !== 'queen',
  );
}

/** Whether this side has the material to win at all. Where kings fight, a lone king has. */
const hasMaterialToWin = (position: Position, side: number): boolean =>
  !position.variant.check ||
  canEverMate(position, side) ||
  Boolean(position.goal?.isPossible(position, side));

export const isDeadMaterial = (position: Position): boolean =>
  !hasMaterialToWin(position, WHITE) && !hasMaterialToWin(position, BLACK);

/**
 * Whether some series of legal moves wins for this side within `turns`, or lasts that long and leaves it the
 * material to win. The first such series settles it, so only a position full of forced moves is searched far.
 */
export function canStillWin(position: Position, side: number, turns: number): boolean {
  if (!position.variant.check) return true;
  const winner = position.goalWinner();
  if (winner) return winner === side;
  if (!hasMaterialToWin(position, side)) return false;
  const moves = legalMoves(position);
  if (moves.length === 0) return position.turn !== side && isInCheck(position);
  return (
    turns === 0 ||
    moves.some((move) => {
      position.make(move);
      const can = canStillWin(position, side, turns - 1);
      position.undo(move);
      return can;
    })
  );
}
