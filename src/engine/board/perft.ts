import { generateLegalMoves } from './legal.js';
import { MAX_MOVES } from './move.js';
import type { Position } from './position.js';

function countFrom(position: Position, depth: number, moves: Int32Array, start: number): number {
  const end = generateLegalMoves(position, moves, start);
  if (depth === 1) return end - start;
  let nodes = 0;
  for (let n = start; n < end; n++) {
    const move = moves[n]!;
    position.make(move);
    nodes += countFrom(position, depth - 1, moves, end);
    position.undo(move);
  }
  return nodes;
}

/** The number of move sequences of this length. */
export const perft = (position: Position, depth: number): number =>
  depth === 0 ? 1 : countFrom(position, depth, new Int32Array(depth * MAX_MOVES), 0);
