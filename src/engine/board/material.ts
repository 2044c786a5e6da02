import type { Role } from '../vocabulary.js';
import { BLACK, rolesOf, WHITE } from './cell.js';
import { isDark, squareAt } from './geometry.js';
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
export function canEverMate(position: Position, side: number): boolean {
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

export const isDeadMaterial = (position: Position): boolean =>
  !canEverMate(position, WHITE) && !canEverMate(position, BLACK);
