// AssemblyScript, which `npm run build-kernels` turns into WebAssembly. An argument is the address of a row of i16.
import { endOfSigns, findSigns, signsOf } from './signs';

const ROW: usize = 64 * 2;

/** `to` becomes `from`, less two rows and plus two. */
export function update(to: usize, from: usize, less: usize, less2: usize, plus: usize, plus2: usize): void {
  for (let at: usize = 0; at < ROW; at += 16) {
    const gone = i16x8.add(v128.load(less + at), v128.load(less2 + at));
    const come = i16x8.add(v128.load(plus + at), v128.load(plus2 + at));
    v128.store(to + at, i16x8.add(v128.load(from + at), i16x8.sub(come, gone)));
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

/** Half of each sum's square, which fits an i16, times its weight. */
function weighed(sums: v128, weights: v128): v128 {
  const held = i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), i16x8.splat(255));
  return i32x4.dot_i16x8_s(i16x8.shr_u(i16x8.mul(held, held), 1), weights);
}

function shareOf(side: i32, sums: usize, signs: usize, weights: usize): v128 {
  let total = i32x4.splat(0);
  const end = endOfSigns(side);
  for (let at: usize = 0; at < ROW; at += 64) {
    let a = v128.load(sums + at);
    let b = v128.load(sums + at, 16);
    let c = v128.load(sums + at, 32);
    let d = v128.load(sums + at, 48);
    for (let entry = signsOf(side); entry < end; entry += 2) {
      const row = signs + at + ROW * load<u16>(entry);
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    total = i32x4.add(total, weighed(a, v128.load(weights + at)));
    total = i32x4.add(total, weighed(b, v128.load(weights + at, 16)));
    total = i32x4.add(total, weighed(c, v128.load(weights + at, 32)));
    total = i32x4.add(total, weighed(d, v128.load(weights + at, 48)));
  }
  return total;
}

/** `sums` is White's row and Black's. `weights` is the row of the side on turn and the other's. */
export function output(
  board: usize,
  combines: bool,
  turn: i32,
  sums: usize,
  signs: usize,
  weights: usize,
): i32 {
  findSigns(board, combines);
  const total = i32x4.add(
    shareOf(turn, sums + usize(turn) * ROW, signs, weights),
    shareOf(1 - turn, sums + usize(1 - turn) * ROW, signs, weights + ROW),
  );
  const low = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return low + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}
