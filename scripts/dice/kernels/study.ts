// AssemblyScript: gradient descent for the network of src/computer/dice/rows.ts, in f32.
// Memory holds the weights, their slopes, the running means of those and of their squares, and the weights' own mean.
import { HAND_SIZE, ON_FIELD, ROWS, WIDTH } from '../../../src/computer/dice/rows';
import { blend } from '../../fit/kernels/blend';

export const SIZE: usize = 4 * WIDTH * ROWS;
/** The sums of the side on turn, and then the other's. Later they are their slopes. */
export const SUMS: usize = 5 * SIZE;
export const SAMPLES: usize = SUMS + 256;

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

/** Adds to 16 sums from each of the rows that are listed as u16, `offset` bytes into the row. */
function gather(list: usize, end: usize, offset: usize, sums: usize): void {
  let a = v128.load(sums);
  let b = v128.load(sums, 16);
  let c = v128.load(sums, 32);
  let d = v128.load(sums, 48);
  for (let entry = list; entry < end; entry += 2) {
    const row = (usize(load<u16>(entry)) << 8) + offset;
    a = f32x4.add(a, v128.load(row));
    b = f32x4.add(b, v128.load(row, 16));
    c = f32x4.add(c, v128.load(row, 32));
    d = f32x4.add(d, v128.load(row, 48));
  }
  v128.store(sums, a);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
}

function scatter(list: usize, end: usize, offset: usize, slopes: usize): void {
  const a = v128.load(slopes);
  const b = v128.load(slopes, 16);
  const c = v128.load(slopes, 32);
  const d = v128.load(slopes, 48);
  for (let entry = list; entry < end; entry += 2) {
    const row = (usize(load<u16>(entry)) << 8) + offset + SIZE;
    addTo(row, a);
    addTo(row + 16, b);
    addTo(row + 32, c);
    addTo(row + 48, d);
  }
}

function held(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

/** The facts of the side on turn run from `list` to `middle`, and the other's on to `end`. Returns the first sums' difference. */
export function addUp(list: usize, middle: usize, end: usize): f32 {
  for (let at: usize = 0; at < 256; at += 16) v128.store(SUMS + at, f32x4.splat(0));
  for (let at: usize = 0; at < 256; at += 64) {
    gather(list, middle, at, SUMS + at);
    gather(middle, end, at ^ 128, SUMS + at);
  }
  const plain = load<f32>(SUMS) - load<f32>(SUMS + 128);
  store<f32>(SUMS, 0);
  store<f32>(SUMS + 128, 0);
  return plain;
}

export function weigh(row: usize): f32 {
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < 256; at += 16) {
    const sum = held(v128.load(SUMS + at));
    total = f32x4.add(total, f32x4.mul(f32x4.mul(sum, sum), v128.load((row << 8) + at)));
  }
  const low = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
  return low + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3);
}

/** After `addUp`, adds to each weight's slope. The slopes given are those of its result, and of `weigh` for `row` and the next. */
export function blame(
  list: usize,
  middle: usize,
  end: usize,
  row: usize,
  plain: f32,
  one: f32,
  two: f32,
): void {
  for (let at: usize = 0; at < 256; at += 16) {
    const weights = (row << 8) + at;
    const sum = held(v128.load(SUMS + at));
    const first = f32x4.mul(sum, f32x4.splat(one));
    const second = f32x4.mul(sum, f32x4.splat(two));
    addTo(weights + SIZE, f32x4.mul(first, sum));
    addTo(weights + SIZE + 256, f32x4.mul(second, sum));
    const back = f32x4.add(f32x4.mul(first, v128.load(weights)), f32x4.mul(second, v128.load(weights, 256)));
    v128.store(SUMS + at, v128.and(f32x4.add(back, back), f32x4.lt(sum, f32x4.splat(1))));
  }
  store<f32>(SUMS, plain);
  store<f32>(SUMS + 128, -plain);
  for (let at: usize = 0; at < 256; at += 64) {
    scatter(list, middle, at, SUMS + at);
    scatter(middle, end, at ^ 128, SUMS + at);
  }
}

/** One step of AdamW. A slope that is small beside `doubt` moves its weight less, so rare facts are not learned by heart. */
export function step(rate: f32, decay: f32, doubt: f32, share: f32): void {
  for (let at: usize = 0; at < SIZE; at += 16) {
    // Arithmetic is very slow on numbers next to 0, to which an unused weight's means would sink.
    const slope = f32x4.add(v128.load(at + SIZE), f32x4.splat(1e-12));
    v128.store(at + SIZE, f32x4.splat(0));
    const mean = blend(at + 2 * SIZE, slope, 0.2);
    const spread = f32x4.sqrt(blend(at + 3 * SIZE, f32x4.mul(slope, slope), 0.004));
    const pull = f32x4.div(mean, f32x4.add(spread, f32x4.splat(doubt)));
    // Few samples tell of a hand, so what they tell must last longer.
    const isHand = at >> 8 >= usize(HAND_SIZE) && at >> 8 < usize(ON_FIELD);
    const change = f32x4.add(pull, f32x4.mul(v128.load(at), f32x4.splat(isHand ? decay / 5 : decay)));
    addTo(at, f32x4.mul(change, f32x4.splat(-rate)));
    blend(at + 4 * SIZE, v128.load(at), share);
  }
}
