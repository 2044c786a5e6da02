// AssemblyScript, which `npm run build-kernels` turns into WebAssembly. An argument is the address of a row of i16.
import {
  FIRST_SIGN,
  FIRST_STAGE,
  FIRST_UNIT,
  HEAD,
  ONE,
  OUTPUT_SCALE,
  UNITS,
  WEIGHTS,
  WIDTH,
} from '../../../src/computer/network/shape';
import { endOfSigns, findSigns, signsOf } from './signs';

export { findDangers } from './attacks';

const ROW: usize = 2 * WIDTH;
const HALF: usize = WIDTH;
/** The squares of the sums: those of the side on turn, and then the other's. */
const SQUARES = memory.data(4 * WIDTH, 16);

/** `to` becomes `from`, less two rows and plus two. */
export function update(to: usize, from: usize, less: usize, less2: usize, plus: usize, plus2: usize): void {
  for (let at: usize = 0; at < ROW; at += 32) {
    const gone = i16x8.add(v128.load(less + at), v128.load(less2 + at));
    const come = i16x8.add(v128.load(plus + at), v128.load(plus2 + at));
    const gone2 = i16x8.add(v128.load(less + at, 16), v128.load(less2 + at, 16));
    const come2 = i16x8.add(v128.load(plus + at, 16), v128.load(plus2 + at, 16));
    v128.store(to + at, i16x8.add(v128.load(from + at), i16x8.sub(come, gone)));
    v128.store(to + at, i16x8.add(v128.load(from + at, 16), i16x8.sub(come2, gone2)), 16);
  }
}

export function add(to: usize, from: usize, plus: usize): void {
  for (let at: usize = 0; at < ROW; at += 16)
    v128.store(to + at, i16x8.add(v128.load(from + at), v128.load(plus + at)));
}

/** The board `to` becomes `from`, with two squares changed. */
export function place(to: usize, from: usize, square: usize, piece: u8, square2: usize, piece2: u8): void {
  for (let at: usize = 0; at < 64; at += 16) v128.store(to + at, v128.load(from + at));
  store<u8>(to + square, piece);
  store<u8>(to + square2, piece2);
}

function squared(sums: v128): v128 {
  const held = i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), i16x8.splat(i16(ONE - 1)));
  return i16x8.q15mulr_sat_s(held, i16x8.shl(held, 15 - ctz(ONE)));
}

/** Writes the squares of a side's sums, with its signs added. */
function squareSums(side: i32, sums: usize, to: usize): void {
  const end = endOfSigns(side);
  for (let at: usize = 0; at < HALF; at += 128) {
    let a = v128.load(sums + at);
    let b = v128.load(sums + at, 16);
    let c = v128.load(sums + at, 32);
    let d = v128.load(sums + at, 48);
    let e = v128.load(sums + at, 64);
    let f = v128.load(sums + at, 80);
    let g = v128.load(sums + at, 96);
    let h = v128.load(sums + at, 112);
    for (let entry = signsOf(side); entry < end; entry += 2) {
      const row = WEIGHTS + FIRST_SIGN * ROW + at + HALF * load<u16>(entry);
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
      e = i16x8.add(e, v128.load(row, 64));
      f = i16x8.add(f, v128.load(row, 80));
      g = i16x8.add(g, v128.load(row, 96));
      h = i16x8.add(h, v128.load(row, 112));
    }
    v128.store(to + at, squared(a));
    v128.store(to + at, squared(b), 16);
    v128.store(to + at, squared(c), 32);
    v128.store(to + at, squared(d), 48);
    v128.store(to + at, squared(e), 64);
    v128.store(to + at, squared(f), 80);
    v128.store(to + at, squared(g), 96);
    v128.store(to + at, squared(h), 112);
  }
  for (let at = HALF; at < ROW; at += 16) v128.store(to + at, squared(v128.load(sums + at)));
}

/** The sums of neighbouring lanes: those of `a`, and then those of `b`. */
function folded(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.shuffle(a, b, 0, 2, 4, 6), i32x4.shuffle(a, b, 1, 3, 5, 7));
}

/** What four units make of the squares, in parts of `ONE` squared. */
function fourUnits(rows: usize): v128 {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < 2 * ROW; at += 32) {
    const one = v128.load(SQUARES + at);
    const two = v128.load(SQUARES + at, 16);
    const row = rows + at;
    a = i32x4.add(a, i32x4.dot_i16x8_s(one, v128.load(row)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(one, v128.load(row, 2 * ROW)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(one, v128.load(row, 4 * ROW)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(one, v128.load(row, 6 * ROW)));
    a = i32x4.add(a, i32x4.dot_i16x8_s(two, v128.load(row, 16)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(two, v128.load(row, 2 * ROW + 16)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(two, v128.load(row, 4 * ROW + 16)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(two, v128.load(row, 6 * ROW + 16)));
  }
  return folded(folded(a, b), folded(c, d));
}

/** In hundredths of a pawn. `sums` is White's row and Black's. */
export function output(board: usize, combines: bool, turn: i32, sums: usize, stage: usize): i32 {
  findSigns(board, combines);
  squareSums(turn, sums + usize(turn) * ROW, SQUARES);
  squareSums(1 - turn, sums + usize(1 - turn) * ROW, SQUARES + ROW);
  let total = i32x4.splat(0);
  const weights = WEIGHTS + (FIRST_STAGE + 2 * stage) * ROW;
  for (let at: usize = 0; at < 2 * ROW; at += 16)
    total = i32x4.add(total, i32x4.dot_i16x8_s(v128.load(SQUARES + at), v128.load(weights + at)));
  for (let unit: usize = 0; unit < usize(UNITS); unit += 4) {
    const head = WEIGHTS + HEAD * ROW + 2 * unit;
    const input = i32x4.shr_s(fourUnits(WEIGHTS + (FIRST_UNIT + 2 * unit) * ROW), ctz(ONE));
    const active = i32x4.max_s(i32x4.add(input, v128.load16x4_s(head)), i32x4.splat(0));
    total = i32x4.add(total, i32x4.mul(active, v128.load16x4_s(head + 2 * UNITS * (stage + 1))));
  }
  total = folded(total, total);
  return i32((f32(i32x4.extract_lane(folded(total, total), 0)) * f32(OUTPUT_SCALE)) / f32(ONE * ONE));
}
