import { BORDER, firstRole, secondRole } from './cell.js';
import type { Position } from './position.js';

// Running games store these hashes to find repetitions, so the numbers must never change.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 16), 0x6f4a91b5);
  return bits ^ (bits >>> 15);
}

/** A cell's share of a hash. The two lanes, 0 and 1, are independent. */
export const cellHash = (lane: number, index: number, cell: number): number =>
  cell === 0
    ? 0
    : scramble(
        index | ((cell & BORDER) << 8) | (firstRole(cell) << 10) | (secondRole(cell) << 14) | (lane << 18),
      );

/** The share of the turn, castling rights, en passant square and any tallies. */
export const rightsHash = (lane: number, position: Position, enPassant: number): number =>
  scramble(enPassant | (position.turn << 8) | (position.castling << 10) | (lane << 18) | (1 << 19)) ^
  (position.tallies && scramble(position.tallies | (lane << 18) | (1 << 20)));

export function boardHash(lane: number, position: Position): number {
  let hash = 0;
  for (const index of position.geometry.squares) hash ^= cellHash(lane, index, position.cells[index]!);
  return hash;
}

/** Both lanes as one number of 52 bits. */
export const joinLanes = (low: number, high: number): number => (high >>> 12) * 2 ** 32 + (low >>> 0);

export function positionHash(position: Position, enPassant: number): number {
  const lane = (n: number) => boardHash(n, position) ^ rightsHash(n, position, enPassant);
  return joinLanes(lane(0), lane(1));
}
