import { firstRole, QUEEN, secondRole } from '../engine/board/cell.js';
import { fileAt, rankAt } from '../engine/board/geometry.js';
import { promotionOf } from '../engine/board/move.js';
import { byCode } from '../engine/board/movement.js';
import type { Variant } from '../engine/variants/index.js';

/** In hundredths of a pawn, by role code. */
export const VALUES = byCode(({ value }) => value);

export const materialOf = (cell: number): number => VALUES[firstRole(cell)]! + VALUES[secondRole(cell)]!;

export const isUnderPromotion = (move: number): boolean => promotionOf(move) > QUEEN;

/** In king's steps. */
export const distance = (a: number, b: number): number =>
  Math.max(Math.abs(fileAt(a) - fileAt(b)), Math.abs(rankAt(a) - rankAt(b)));

/** From 0 in a corner to about 1 in the middle. */
export function centrality({ files, ranks }: Variant, index: number): number {
  const inward = (place: number, size: number) => Math.min(place, size - 1 - place) / (size / 2 - 1);
  return (inward(fileAt(index), files) + inward(rankAt(index), ranks)) / 2;
}

/** Moves the best-ranked of the moves from `next` on to `next`, and returns it. */
export function takeBest(moves: Int32Array, ranks: Int32Array, next: number, end: number): number {
  let best = next;
  let rank = ranks[next]!;
  for (let n = next + 1; n < end; n++) {
    if (ranks[n]! <= rank) continue;
    best = n;
    rank = ranks[n]!;
  }
  const move = moves[best]!;
  moves[best] = moves[next]!;
  ranks[best] = ranks[next]!;
  moves[next] = move;
  ranks[next] = rank;
  return move;
}
