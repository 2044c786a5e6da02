import { BORDER, rolesOf } from '../../engine/board/cell.js';
import type { Position } from '../../engine/board/position.js';
import type { Role } from '../../engine/vocabulary.js';
import type { ScoredMove } from '../alpha-beta/analysis.js';
import { NEAR_MATE } from '../alpha-beta/quiescence.js';

/** Added to the lead in an ending that is surely won, though the mate is too far off to see. */
const SURE = 1500;

const menOf = ({ cells, geometry }: Position, side: number): Role[] =>
  [...geometry.squares]
    .flatMap((index) => (cells[index]! & side ? rolesOf(cells[index]!) : []))
    .filter((role) => role !== 'king');

function cannotForceMate(ours: Role[], theirs: Role[]): boolean {
  if (ours.length <= 1) return ours.every((role) => role === 'knight' || role === 'bishop');
  return ours.length === 2 && ours.every((role) => role === 'knight') && !theirs.includes('pawn');
}

/** The move with its score corrected, where the material at the end of its line decides the game. */
export function withKnownEnding(position: Position, scored: ScoredMove): ScoredMove {
  const { score, line } = scored;
  if (position.goal || Math.abs(score) > NEAR_MATE || score === 0) return scored;
  const leader = score > 0 ? position.turn : position.turn ^ BORDER;
  for (const move of line) position.make(move);
  const [ours, theirs] = [menOf(position, leader), menOf(position, leader ^ BORDER)];
  for (const move of line.toReversed()) position.undo(move);
  if (cannotForceMate(ours, theirs)) return { ...scored, score: 0 };
  const isWon = theirs.length === 0 && (ours.includes('rook') || ours.includes('queen'));
  // A small lead means that the rook is about to be taken.
  const lead = Math.abs(score);
  return isWon && lead > 300 && lead < SURE ? { ...scored, score: score + Math.sign(score) * SURE } : scored;
}
