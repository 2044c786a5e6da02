import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from '../../engine/board/cell.js';
import { fileAt, GRID, geometryOf, rankAt } from '../../engine/board/geometry.js';
import type { Variant } from '../../engine/variants/index.js';
import { centrality, VALUES } from '../values.js';

/** What a part is worth on each square, with most pieces on the board and with few. */
export interface Placement {
  early: Int16Array;
  late: Int16Array;
}

export const placeOf = (side: number, role: number, index: number): number =>
  (((side << 4) | role) << 8) | index;

function bonuses(variant: Variant, role: number, index: number, depth: number): [number, number] {
  const centre = centrality(variant, index);
  const fromEdge = Math.min(fileAt(index), variant.files - 1 - fileAt(index));
  const atHome = depth === 0 ? 1 : 0;
  switch (role) {
    case PAWN: {
      const advance = Math.max(0, depth - variant.pawnRank);
      const central =
        fromEdge >= 3 ? Math.min(advance, 2) * 14 - 10 : fromEdge === 2 ? Math.min(advance, 2) * 3 : 0;
      return [central + advance * 2 - 15, advance * advance * 2 + 10];
    }
    case KNIGHT:
      return [centre * 50 + Math.min(depth, 5) * 4 - 35 - atHome * 8, centre * 45 - 40];
    case BISHOP:
      return [centre * 18 - 5 - atHome * 16, centre * 20 - 20];
    case ROOK:
      return [
        fromEdge * 4 - 30 + (depth === variant.ranks - 2 ? 20 : 0),
        20 + (depth === variant.ranks - 2 ? 15 : 0),
      ];
    case QUEEN:
      return [centre * 6 - (depth > 2 ? 6 : 0), centre * 30];
    case KING:
      return [([20, 35, 5][fromEdge] ?? -12) - Math.min(depth, 4) * 28, centre * 75 - 35];
    default:
      return [centre * 20, centre * 20];
  }
}

const placements = new WeakMap<Variant, Placement>();

export function placementOf(variant: Variant): Placement {
  const known = placements.get(variant);
  if (known) return known;
  const placement = { early: new Int16Array(48 * GRID), late: new Int16Array(48 * GRID) };
  for (const side of [WHITE, BLACK]) {
    for (let role = KING; role < VALUES.length; role++) {
      for (const index of geometryOf(variant).squares) {
        const depth = side === WHITE ? rankAt(index) : variant.ranks - 1 - rankAt(index);
        const [early, late] = bonuses(variant, role, index, depth);
        placement.early[placeOf(side, role, index)] = VALUES[role]! + early;
        placement.late[placeOf(side, role, index)] = VALUES[role]! + late;
      }
    }
  }
  placements.set(variant, placement);
  return placement;
}
