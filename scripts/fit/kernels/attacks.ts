// AssemblyScript. A board as sets of squares: where each side's parts stand, and what they attack.
import { ahead, beside, diagonal, first, kingSteps, knightLeaps, only, straight } from './squares';

// The roles, in the order in which they are worth risking. `ALL` and `TWICE` are further sets of attacked squares.
export const PAWN = 0;
export const KNIGHT = 1;
export const BISHOP = 2;
export const ROOK = 3;
export const QUEEN = 4;
export const KING = 5;
export const ALL = 6;
export const TWICE = 7;

const PARTS = memory.data(2 * 8 * 8, 8);
const ATTACKS = memory.data(2 * 8 * 8, 8);

export let taken: u64 = 0;
export let pairs: u64 = 0;
/** The pawns that another piece carries. */
export let carried: u64 = 0;

export function parts(side: i32, role: i32): u64 {
  return load<u64>(PARTS + 64 * side + 8 * role);
}

export function attacks(side: i32, role: i32): u64 {
  return load<u64>(ATTACKS + 64 * side + 8 * role);
}

export function setAttacks(side: i32, role: i32, squares: u64): void {
  store<u64>(ATTACKS + 64 * side + 8 * role, squares);
}

/** The squares whose byte has this bit. */
function plane(board: usize, bit: i32): u64 {
  const a = u64(i8x16.bitmask(i16x8.shl(v128.load(board), 7 - bit)));
  const b = u64(i8x16.bitmask(i16x8.shl(v128.load(board, 16), 7 - bit)));
  const c = u64(i8x16.bitmask(i16x8.shl(v128.load(board, 32), 7 - bit)));
  const d = u64(i8x16.bitmask(i16x8.shl(v128.load(board, 48), 7 - bit)));
  return a | (b << 16) | (c << 32) | (d << 48);
}

function keep(role: i32, squares: u64, white: u64): void {
  store<u64>(PARTS + 8 * role, squares & white);
  store<u64>(PARTS + 8 * role, squares & ~white, 64);
}

/** A square's byte is its side in two bits, and each part's role code in three. */
export function read(board: usize): void {
  const white = plane(board, 0);
  const a = plane(board, 2);
  const b = plane(board, 3);
  const c = plane(board, 4);
  const d = plane(board, 5);
  const e = plane(board, 6);
  const f = plane(board, 7);
  taken = a | b | c;
  pairs = d | e | f;
  carried = d & e & f & ~(a & b & c);
  keep(KING, a & ~b & ~c, white);
  keep(QUEEN, ~a & b & ~c, white);
  keep(ROOK, (a & b & ~c) | (d & e & ~f), white);
  keep(BISHOP, (~a & ~b & c) | (~d & ~e & f), white);
  keep(KNIGHT, (a & ~b & c) | (d & ~e & f), white);
  keep(PAWN, (a & b & c) | carried, white);
  keep(ALL, taken, white);
}

export function reachOf(role: i32, square: i32): u64 {
  if (role === KNIGHT) return knightLeaps(only(square));
  return (role === ROOK ? 0 : diagonal(square, taken)) | (role === BISHOP ? 0 : straight(square, taken));
}

/** The squares that a role reaches from any of these. */
export function reachFrom(role: i32, squares: u64): u64 {
  if (role === KNIGHT) return knightLeaps(squares);
  let reached: u64 = 0;
  for (let left = squares; left; left &= left - 1) reached |= reachOf(role, first(left));
  return reached;
}

/** Writes four sets: what a side's pawns attack, then with its knights and bishops, with its rooks, and with all. */
export function findDangers(board: usize, side: i32, to: usize): void {
  read(board);
  let all = beside(ahead(parts(side, PAWN), side));
  store<u64>(to, all);
  all |= knightLeaps(parts(side, KNIGHT)) | reachFrom(BISHOP, parts(side, BISHOP));
  store<u64>(to, all, 8);
  all |= reachFrom(ROOK, parts(side, ROOK));
  store<u64>(to, all, 16);
  store<u64>(to, all | reachFrom(QUEEN, parts(side, QUEEN)) | kingSteps(parts(side, KING)), 24);
}
