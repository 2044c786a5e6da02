import type { Memory } from '../../../src/computer/alpha-beta/memory.js';
import { Search } from '../../../src/computer/alpha-beta/search.js';
import { Timer } from '../../../src/computer/timer.js';
import { legalMoves } from '../../../src/engine/board/legal.js';
import type { Position } from '../../../src/engine/board/position.js';

/** How far a search goes. None of it is a time, so the same questions always get the same answers. */
export interface Effort {
  depth: number;
  memory: Memory;
}

/** Moves after this many are searched less deeply by no more than this one. */
const LATE = 3;

/** One of these moves that scores above `bar`. That is far cheaper to find out than their scores. */
function moveAbove(
  position: Position,
  moves: number[],
  bar: number,
  { depth, memory }: Effort,
): { move: number; score: number } | null {
  const search = new Search(position, '', memory, new Timer({ deadline: Number.POSITIVE_INFINITY }));
  for (const [place, move] of moves.entries()) {
    const score = search.scoreRootMove(move, depth, bar, Math.min(LATE, place + 1));
    if (score > bar) return { move, score };
  }
  return null;
}

/** Whether every other move stays at or below `bar`, at this depth and at the shallower ones that lead up to it. */
export function standsAlone(
  position: Position,
  move: number,
  bar: number,
  { depth, memory }: Effort,
): boolean {
  const others = legalMoves(position).filter((other) => other !== move);
  const depths = [depth - 4, depth - 2, depth].filter((each) => each > 2 || each === depth);
  return depths.every((each) => !moveAbove(position, others, bar, { depth: each, memory }));
}

export function after<T>(position: Position, move: number, look: () => T): T {
  position.make(move);
  const seen = look();
  position.undo(move);
  return seen;
}
