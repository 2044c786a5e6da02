import { BLACK, roleCode, WHITE } from '../../engine/board/cell.js';
import { GRID, geometryOf } from '../../engine/board/geometry.js';
import type { Variant } from '../../engine/variants/index.js';
import { VALUES } from '../values.js';
import { MODELS } from './models.js';
import { placeTerms } from './terms.js';
import { weightsOf } from './weights.js';

/** What a part is worth on each square, with most pieces on the board and with few. */
export interface Placement {
  early: Int16Array;
  late: Int16Array;
}

export const placeOf = (side: number, role: number, index: number): number =>
  (((side << 4) | role) << 8) | index;

const placements = new WeakMap<Variant, Placement>();

export function placementOf(variant: Variant): Placement {
  const known = placements.get(variant);
  if (known) return known;
  const { EARLY, LATE } = weightsOf(variant);
  const placement = { early: new Int16Array(48 * GRID), late: new Int16Array(48 * GRID) };
  for (const side of [WHITE, BLACK]) {
    for (const role of variant.roles.map(roleCode)) {
      const model = MODELS[role]!;
      const surplus = VALUES[role]! - VALUES[model]!;
      for (const index of geometryOf(variant).squares) {
        const terms = placeTerms(variant, side, model, index);
        placement.early[placeOf(side, role, index)] = terms.reduce(
          (total, term) => total + EARLY[term]!,
          surplus,
        );
        placement.late[placeOf(side, role, index)] = terms.reduce(
          (total, term) => total + LATE[term]!,
          surplus,
        );
      }
    }
  }
  placements.set(variant, placement);
  return placement;
}
