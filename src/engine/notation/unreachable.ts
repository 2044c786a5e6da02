import { BORDER, partsOf, roleOf, rolesOf, TRAITS } from '../board/cell.js';
import { fileAt, forwardOf, rankAt, squareAt, UP } from '../board/geometry.js';
import type { Position } from '../board/position.js';
import { pieceName } from '../pairs.js';
import type { Role } from '../vocabulary.js';
import { cellName } from './words.js';

export const WAYS_OF_MOVING: Record<Role, string> = {
  king: 'one square at a time',
  queen: 'along a rank, file or diagonal',
  rook: 'along a rank or file',
  bishop: 'along a diagonal',
  knight: 'in an L, two squares one way and one across',
  pikeman: 'two squares along a rank or file, or one diagonally',
  pawn: 'straight ahead, one square or two from its pawn rank, and takes one square diagonally ahead',
  militia: 'one square straight ahead, and attacks one square diagonally ahead',
  wall: 'nowhere',
};

/** The first piece on a line that one of these roles could follow from `from` to `to`, or 0. */
function blockerBetween(position: Position, roles: Role[], from: number, to: number): number {
  const across = fileAt(to) - fileAt(from);
  const up = rankAt(to) - rankAt(from);
  const slides = (role: Role) => roles.includes(role) || roles.includes('queen');
  const doubleStep =
    to - from === 2 * forwardOf(position.turn) && rankAt(from) === position.geometry.pawnRank[position.turn];
  const onLine =
    (slides('rook') && (across === 0 || up === 0)) ||
    (slides('bishop') && Math.abs(across) === Math.abs(up)) ||
    (roles.includes('pawn') && doubleStep);
  if (!onLine) return 0;
  const step = Math.sign(up) * UP + Math.sign(across);
  for (let at = from + step; at !== to; at += step) if (position.cells[at]) return at;
  return 0;
}

/** Why the piece on one of `origins` cannot get to `to`. `named` is what the player said travels, if anything. */
export function whyOutOfReach(position: Position, origins: number[], named: Role[], to: number): string {
  const { cells, turn } = position;
  const target = squareAt(to);
  const rolesAt = (from: number) => (named.length > 0 ? named : rolesOf(cells[from]!));
  const enemyThere = (cells[to]! & BORDER) === (turn ^ BORDER);
  const onFile = origins.filter((from) => fileAt(from) === fileAt(to));
  const suspects = named.join() === 'pawn' && onFile.length > 0 ? onFile : origins;

  for (const from of suspects) {
    const piece = `the ${cellName(cells[from]!)} on ${squareAt(from)}`;
    const blocker = blockerBetween(position, rolesAt(from), from, to);
    if (blocker) return `${piece} is blocked by the ${cellName(cells[blocker]!)} on ${squareAt(blocker)}`;
    const has = (trait: number) =>
      partsOf(cells[from]!).some((part) => part & trait && rolesAt(from).includes(roleOf(part)));
    if (has(TRAITS.frozen)) return `${piece} was placed by a card, and cannot move until your next turn`;
    if (has(TRAITS.cannotAttack) && enemyThere) return `a card stops ${piece} from attacking`;
  }

  const [from = 0] = suspects;
  const roles = rolesAt(from);
  const [role = 'king'] = roles;
  const name = pieceName(roles);
  if (role === 'wall') return 'a wall never moves';
  if (roles.length > 1)
    return `a ${name} moves as a ${[...new Set(roles)].join(' or a ')}, and cannot reach ${target}`;
  if (role === 'pawn' && enemyThere && to - from === forwardOf(turn)) {
    return `the pawn on ${squareAt(from)} is blocked: a pawn takes diagonally, not straight ahead`;
  }
  if (suspects.length > 1)
    return `none of your ${name}s can reach ${target}: a ${name} moves only ${WAYS_OF_MOVING[role]}`;
  const verb = rolesOf(cells[from]!).length > 1 ? 'splits off' : 'moves';
  return `the ${name} on ${squareAt(from)} cannot reach ${target}: a ${name} ${verb} only ${WAYS_OF_MOVING[role]}`;
}
