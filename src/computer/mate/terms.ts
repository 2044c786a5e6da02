import { WHITE } from '../../engine/board/cell.js';
import { fileAt, rankAt } from '../../engine/board/geometry.js';
import type { Variant } from '../../engine/variants/index.js';

const ROLES = 8;

/** How many weights each feature has. Those with one for each role are indexed by role code. */
const SIZES = {
  material: ROLES,
  file: ROLES * 4,
  rank: ROLES * 8,
  reach: ROLES,
  cramped: ROLES,
  outpost: ROLES,
  pressure: ROLES,
  threatOnGreater: 1,
  /** Off turn, on turn. */
  pawnThreat: 2,
  openFile: 1,
  halfOpenFile: 1,
  bishops: 1,
  isolated: 1,
  guarded: 1,
  backward: 1,
  abreast: 1,
  doubled: 1,
  /** By progress. */
  passed: 6,
  passedBlocked: 1,
  ownKingToPawn: 1,
  otherKingToPawn: 1,
  /** The pawn is one step away, further, or gone. */
  shelterGap: 3,
  exposure: 1,
  /** By the number of attackers. */
  menace: 4,
  tempo: 1,
};

const startOf = (index: number): number =>
  Object.values(SIZES)
    .slice(0, index)
    .reduce((total, size) => total + size, 0);

/** Each feature's first index into the weights. */
export const TERM = Object.fromEntries(
  Object.keys(SIZES).map((name, index) => [name, startOf(index)]),
) as typeof SIZES;
export const TERM_COUNT = startOf(Object.keys(SIZES).length);

export const fileTerm = ({ files }: Variant, role: number, index: number): number =>
  TERM.file + 4 * role + Math.min(3, fileAt(index), files - 1 - fileAt(index));

export function rankTerm({ ranks }: Variant, side: number, role: number, index: number): number {
  const depth = side === WHITE ? rankAt(index) : ranks - 1 - rankAt(index);
  return TERM.rank + 8 * role + Math.round((7 * depth) / (ranks - 1));
}
