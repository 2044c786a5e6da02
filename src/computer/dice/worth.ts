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
import { DIRECTIONS, MARCHES, POWERS } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import type { CardDefinition } from '../../engine/cards/card.js';
import { cardOf } from '../../engine/cards/index.js';
import type { Part, Table } from '../../engine/state/table.js';
import type { Variant } from '../../engine/variants/index.js';
import { centrality, distance, VALUES } from '../values.js';

/** What it costs that one lost battle takes both parts. */
export const PAIR_RISK = 10;

/** What lasts of a card. The search itself finds what it does for the battles at hand. */
export const worthInPlay = (card: CardDefinition): number =>
  card.fleeting ? 0 : (card.worthInPlay ?? card.worth);

function equipWorth(card: CardDefinition, role: number): number {
  const kingly = card.defenceBonus ? 3 : 0.3;
  const scale = role === KING ? kingly : Math.min(2.2, VALUES[role]! / 320);
  return worthInPlay(card) * scale * (card.hostile ? -1 : 1);
}

/** What a part's equips and fatigue add to its worth. */
export const extrasOf = (table: Table, { role, equips = [], fatigue = 0 }: Part): number =>
  equips.reduce((total, { id }) => total + equipWorth(cardOf(table, id), roleCode(role)), 0) - fatigue * 10;

/** What a role is worth on a square, wherever the kings stand. */
function standing(variant: Variant, side: number, role: number, index: number): number {
  const depth = side === WHITE ? rankAt(index) : variant.ranks - 1 - rankAt(index);
  const progress = depth / (variant.ranks - 1);
  if (role === KING) return -60 * progress;
  const centre = centrality(variant, index);
  if (role === PAWN) return VALUES[role]! + 30 * progress + 130 * progress ** 5 + 14 * centre;
  return VALUES[role]! + (POWERS[role] === 0 || POWERS[role] === MARCHES ? 0 : 18 * centre);
}

const rowOf = (side: number, role: number): number => ((side << 4) | role) << 8;

const standings = new WeakMap<Variant, Int16Array>();

function standingsOf({ variant, geometry }: Position): Int16Array {
  const known = standings.get(variant);
  if (known) return known;
  const worths = new Int16Array(48 * GRID);
  for (const side of [WHITE, BLACK])
    for (const role of variant.roles.map(roleCode))
      for (const index of geometry.squares)
        worths[rowOf(side, role) | index] = standing(variant, side, role, index);
  standings.set(variant, worths);
  return worths;
}

/** What a role gains for each step nearer to the other king. */
function pullOf(role: number): number {
  if (role === PAWN || POWERS[role] === 0) return 0;
  return POWERS[role] === MARCHES ? 2 : 6;
}

/**
 * What each role is worth on each square: its material, how well it guards its king and how near it is to
 * the other. Kings count as standing where they do now, so a search can keep the total up to date cheaply.
 */
export function squareWorths(position: Position): Int16Array {
  const { variant, cells, kings } = position;
  const { squares } = position.geometry;
  const worths = standingsOf(position).slice();
  const roles = variant.roles.map(roleCode).filter((role) => role !== KING);
  for (const side of [WHITE, BLACK]) {
    const king = kings[side]!;
    for (let n = 0; n < squares.length; n++) {
      const index = squares[n]!;
      let guards = 0;
      for (let way = 0; way < 8; way++) {
        const beside = index + DIRECTIONS[way]!;
        if ((cells[beside]! & BORDER) === side && beside !== king) guards++;
      }
      worths[rowOf(side, KING) | index]! += 10 * Math.min(4, guards);
      const isGuard = distance(index, king) === 1;
      const closeness = variant.ranks - distance(index, kings[side ^ BORDER]!);
      for (const role of roles)
        worths[rowOf(side, role) | index]! +=
          pullOf(role) * closeness + (isGuard ? (POWERS[role] ? 14 : 21) : 0);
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
    ? worth + worths[base | ((second & ROLE_MASK) << 8)]! + extras[second >> TAG_SHIFT]! - PAIR_RISK
    : worth;
}
