import { WHITE } from '../../engine/board/cell.js';
import { fileAt, rankAt } from '../../engine/board/geometry.js';
import type { Variant } from '../../engine/variants/index.js';

const ROLES = 8;
/** How far a pawn has come, from 0 on its pawn rank. */
const STEPS = 6;
/** What can be part of a pair: queen, rook, bishop, knight and pawn. */
export const PARTNERS = 5;
/** How near a piece is to the far rank, off turn and then on turn. */
const WAYS = 4 * 2;

/** How many weights each feature has. Those with some for each role are indexed by role code. */
const SIZES = {
  material: ROLES,
  file: ROLES * 4,
  rank: ROLES * 8,
  square: ROLES * 32,
  reach: ROLES,
  /** By a reach of up to 7. */
  cramped: ROLES * 8,
  /** Guarded by a pawn, and also out of the reach of any enemy pawn. */
  guardedPiece: ROLES,
  outpost: ROLES,
  fromOwnKing: ROLES,
  fromOtherKing: ROLES,
  /** These four are for the victim, off turn and then on turn. */
  attackedByPawn: ROLES * 2,
  attackedByMinor: ROLES * 2,
  attackedByRook: ROLES * 2,
  hanging: ROLES * 2,
  openFile: 1,
  halfOpenFile: 1,
  bishops: 1,
  pawnsOnBishopColour: 1,
  /** For each pawn of its side. */
  withPawns: ROLES,
  /** On a closed file, and on an open one. */
  isolated: 2,
  backward: 2,
  doubled: 1,
  guarded: STEPS,
  abreast: STEPS,
  passed: STEPS,
  passedBlocked: STEPS,
  passedFree: STEPS,
  passedLinked: STEPS,
  ownKingToPawn: STEPS,
  otherKingToPawn: STEPS,
  unstoppable: 1,
  /** The pawn is one step away, further or gone, and the enemy's is gone too. Then the same against a queen. */
  shelterGap: 4 * 2,
  /** These are without and then with an enemy queen. */
  exposure: 2,
  weakNearKing: 2 * 4,
  safeCheck: 2 * ROLES,
  /** By the number of attackers. */
  menace: 2 * 5,
  tempo: 1,
  /** From here on, the terms are for pairs, which chess has no weights for. Most are by the first part. */
  pair: PARTNERS * PARTNERS,
  /** Off turn and then on turn. */
  attackedFirst: PARTNERS * 2,
  attackedSecond: PARTNERS * 2,
  pairAdvance: PARTNERS,
  carriedTo: PARTNERS * STEPS,
  carriedPassed: STEPS,
  carrierWay: PARTNERS * WAYS,
  gapsForCarrier: PARTNERS,
  /** By a rook, bishop or knight. */
  pickUp: 3 * WAYS,
};

const startOf = (index: number): number =>
  Object.values(SIZES)
    .slice(0, index)
    .reduce((total, size) => total + size, 0);

/** Each feature's first index into the weights. */
export const TERM = Object.freeze({
  ...Object.fromEntries(Object.keys(SIZES).map((name, index) => [name, startOf(index)])),
}) as typeof SIZES;
export const TERM_COUNT = startOf(Object.keys(SIZES).length);

/** The terms that depend on nothing but a part and its square. */
export function placeTerms({ files, ranks }: Variant, side: number, role: number, index: number): number[] {
  const file = Math.min(3, fileAt(index), files - 1 - fileAt(index));
  const rank = Math.round((7 * (side === WHITE ? rankAt(index) : ranks - 1 - rankAt(index))) / (ranks - 1));
  return [
    TERM.material + role,
    TERM.file + 4 * role + file,
    TERM.rank + 8 * role + rank,
    TERM.square + 32 * role + 4 * rank + file,
  ];
}
