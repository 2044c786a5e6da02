import {
  BLACK,
  BORDER,
  firstPart,
  KING,
  PAWN,
  ROLE_MASK,
  roleCode,
  secondPart,
  TAG_SHIFT,
  WHITE,
} from '../../engine/board/cell.js';
import { GRID, rankAt } from '../../engine/board/geometry.js';
import { MARCHES, POWERS } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { cardOf } from '../../engine/cards/index.js';
import type { Part } from '../../engine/state/table.js';
import { centrality, distance, VALUES } from '../values.js';

function equipWorth(id: string, role: number): number {
  const card = cardOf(id);
  const kingly = card.defenceBonus ? 3 : 0.3;
  const scale = role === KING ? kingly : Math.min(2.2, VALUES[role]! / 320);
  return card.worth * scale * (card.hostile ? -1 : 1);
}

/** What a part's equips and fatigue add to its worth. */
export const extrasOf = ({ role, equips = [], fatigue = 0 }: Part): number =>
  equips.reduce((total, { id }) => total + equipWorth(id, roleCode(role)), 0) - fatigue * 10;

function standing(position: Position, side: number, role: number, index: number, guards: number[]): number {
  const { variant, kings } = position;
  const depth = side === WHITE ? rankAt(index) : variant.ranks - 1 - rankAt(index);
  const progress = depth / (variant.ranks - 1);
  const guarding = distance(index, kings[side]!) === 1 ? 14 : 0;
  if (role === KING)
    return 10 * Math.min(4, guards.filter((guard) => distance(guard, index) === 1).length) - 60 * progress;
  if (POWERS[role] === 0) return guarding * 1.5;
  const closeness = variant.ranks - distance(index, kings[side ^ BORDER]!);
  const centre = centrality(variant, index);
  if (role === PAWN) return guarding + 30 * progress + 130 * progress ** 5 + 14 * centre;
  return POWERS[role] === MARCHES ? guarding + 2 * closeness : guarding + 6 * closeness + 18 * centre;
}

/**
 * What each role is worth on each square: its material, how well it guards its king and how near it is to
 * the other. Kings count as standing where they do now, so a search can keep the total up to date cheaply.
 */
export function squareWorths(position: Position): Int16Array {
  const worths = new Int16Array(48 * GRID);
  const { squares } = position.geometry;
  for (const side of [WHITE, BLACK]) {
    const guards = [...squares].filter(
      (index) => position.cells[index]! & side && index !== position.kings[side],
    );
    for (const role of position.variant.roles.map(roleCode)) {
      for (const index of squares) {
        worths[(((side << 4) | role) << 8) | index] =
          VALUES[role]! + standing(position, side, role, index, guards);
      }
    }
  }
  return worths;
}

/** A cell's worth to its own side. `extras` is by tag. */
export function cellWorth(worths: Int16Array, extras: number[], cell: number, index: number): number {
  if (cell === 0) return 0;
  const base = ((cell & BORDER) << 12) | index;
  const first = firstPart(cell);
  const second = secondPart(cell);
  const worth = worths[base | ((first & ROLE_MASK) << 8)]! + extras[first >> TAG_SHIFT]!;
  return second
    ? worth + worths[base | ((second & ROLE_MASK) << 8)]! + extras[second >> TAG_SHIFT]! - 10
    : worth;
}
