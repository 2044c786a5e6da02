// AssemblyScript, which `npm run build-kernels` turns into WebAssembly. A row is of f32, and a list holds rows' addresses.
import {
  FIRST_SIGN,
  FIRST_STAGE,
  FIRST_UNIT,
  HEAD,
  UNITS,
  WEIGHTS,
  WIDTH,
} from '../../../src/computer/network/shape';
import { blend } from './blend';
import { endOfSigns, signsOf } from './signs';

export { findSigns } from './signs';

const ROW: usize = 4 * WIDTH;
const HALF: usize = 2 * WIDTH;
// Each has a row for the side on turn, and one for the other.
const SUMS = memory.data(8 * WIDTH, 16);
const SQUARES = memory.data(8 * WIDTH, 16);
const SLOPES = memory.data(8 * WIDTH, 16);
const ACTIVE = memory.data(4 * UNITS, 16);

/** Adds a side's signs to a list, and returns its new end. */
export function listSigns(side: i32, start: usize): usize {
  let end = start;
  for (let entry = signsOf(side); entry < endOfSigns(side); entry += 2) {
    store<usize>(end, WEIGHTS + FIRST_SIGN * ROW + HALF * load<u16>(entry));
    end += 4;
  }
  return end;
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

/** Adds up one `half`'s listed rows. Those from `signs` on are short. */
export function gather(half: usize, list: usize, signs: usize, end: usize): void {
  for (let at: usize = 0; at < ROW; at += 128) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let f = a;
    let g = a;
    let h = a;
    for (let entry = list, last = at < HALF ? end : signs; entry < last; entry += 4) {
      const row = load<usize>(entry) + at;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    const sums = SUMS + half * ROW + at;
    v128.store(sums, a);
    v128.store(sums, b, 16);
    v128.store(sums, c, 32);
    v128.store(sums, d, 48);
    v128.store(sums, e, 64);
    v128.store(sums, f, 80);
    v128.store(sums, g, 96);
    v128.store(sums, h, 112);
  }
}

/** The squares, weighted by two rows. */
function weighed(rows: usize): f32 {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < 2 * ROW; at += 64) {
    a = f32x4.add(a, f32x4.mul(v128.load(SQUARES + at), v128.load(rows + at)));
    b = f32x4.add(b, f32x4.mul(v128.load(SQUARES + at, 16), v128.load(rows + at, 16)));
    c = f32x4.add(c, f32x4.mul(v128.load(SQUARES + at, 32), v128.load(rows + at, 32)));
    d = f32x4.add(d, f32x4.mul(v128.load(SQUARES + at, 48), v128.load(rows + at, 48)));
  }
  const total = f32x4.add(f32x4.add(a, b), f32x4.add(c, d));
  const low = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
  return low + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3);
}

function biasOf(unit: usize): usize {
  return WEIGHTS + HEAD * ROW + 4 * unit;
}

function weightOf(unit: usize, stage: usize): usize {
  return biasOf(unit) + 4 * UNITS * (stage + 1);
}

/** The output, once both halves are gathered. */
export function forward(stage: usize): f32 {
  for (let at: usize = 0; at < 2 * ROW; at += 16) {
    const held = f32x4.pmin(f32x4.pmax(v128.load(SUMS + at), f32x4.splat(0)), f32x4.splat(1));
    v128.store(SUMS + at, held);
    v128.store(SQUARES + at, f32x4.mul(held, held));
  }
  let total = weighed(WEIGHTS + (FIRST_STAGE + 2 * stage) * ROW);
  for (let unit: usize = 0; unit < usize(UNITS); unit++) {
    const active = max<f32>(0, weighed(WEIGHTS + (FIRST_UNIT + 2 * unit) * ROW) + load<f32>(biasOf(unit)));
    store<f32>(ACTIVE + 4 * unit, active);
    total += active * load<f32>(weightOf(unit, stage));
  }
  return total;
}

function passBack(rows: usize, size: usize, slope: f32): void {
  const pull = f32x4.splat(slope);
  for (let at: usize = 0; at < 2 * ROW; at += 32) {
    addTo(rows + size + at, f32x4.mul(pull, v128.load(SQUARES + at)));
    addTo(rows + size + at + 16, f32x4.mul(pull, v128.load(SQUARES + at, 16)));
    addTo(SLOPES + at, f32x4.mul(pull, v128.load(rows + at)));
    addTo(SLOPES + at + 16, f32x4.mul(pull, v128.load(rows + at, 16)));
  }
}

/** After `forward`, adds to the slope of each weight after the sums. It lies `size` bytes after its weight. */
export function backward(stage: usize, size: usize, slope: f32): void {
  for (let at: usize = 0; at < 2 * ROW; at += 16) v128.store(SLOPES + at, f32x4.splat(0));
  passBack(WEIGHTS + (FIRST_STAGE + 2 * stage) * ROW, size, slope);
  for (let unit: usize = 0; unit < usize(UNITS); unit++) {
    const active = load<f32>(ACTIVE + 4 * unit);
    if (active === 0) continue;
    const weight = weightOf(unit, stage);
    const pull = slope * load<f32>(weight);
    store<f32>(weight + size, load<f32>(weight + size) + slope * active);
    store<f32>(biasOf(unit) + size, load<f32>(biasOf(unit) + size) + pull);
    passBack(WEIGHTS + (FIRST_UNIT + 2 * unit) * ROW, size, pull);
  }
  for (let at: usize = 0; at < 2 * ROW; at += 16) {
    const held = v128.load(SUMS + at);
    const back = f32x4.mul(f32x4.add(held, held), v128.load(SLOPES + at));
    v128.store(SLOPES + at, v128.and(back, f32x4.lt(held, f32x4.splat(1))));
  }
}

/** After `backward`, adds to the slopes of the rows that were gathered. */
export function scatter(half: usize, list: usize, signs: usize, end: usize, size: usize): void {
  for (let at: usize = 0; at < ROW; at += 128) {
    const slopes = SLOPES + half * ROW + at;
    const a = v128.load(slopes);
    const b = v128.load(slopes, 16);
    const c = v128.load(slopes, 32);
    const d = v128.load(slopes, 48);
    const e = v128.load(slopes, 64);
    const f = v128.load(slopes, 80);
    const g = v128.load(slopes, 96);
    const h = v128.load(slopes, 112);
    for (let entry = list, last = at < HALF ? end : signs; entry < last; entry += 4) {
      const row = load<usize>(entry) + size + at;
      v128.store(row, f32x4.add(a, v128.load(row)));
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
      v128.store(row, f32x4.add(e, v128.load(row, 64)), 64);
      v128.store(row, f32x4.add(f, v128.load(row, 80)), 80);
      v128.store(row, f32x4.add(g, v128.load(row, 96)), 96);
      v128.store(row, f32x4.add(h, v128.load(row, 112)), 112);
    }
  }
}

/** One step of AdamW. The weights are followed by their slopes, and the running means of those and of their squares. */
export function step(start: usize, size: usize, rate: f32, decay: f32): void {
  // Without this, the means of an unused weight would sink to where arithmetic is very slow.
  const tiny = f32x4.splat(1e-12);
  for (let at = start; at < start + size; at += 16) {
    const slope = f32x4.add(v128.load(at + size), tiny);
    v128.store(at + size, f32x4.splat(0));
    const mean = blend(at + 2 * size, slope, 0.1);
    const spread = f32x4.add(
      f32x4.sqrt(blend(at + 3 * size, f32x4.mul(slope, slope), 0.002)),
      f32x4.splat(1e-3),
    );
    const weight = v128.load(at);
    const change = f32x4.add(f32x4.div(mean, spread), f32x4.mul(weight, f32x4.splat(decay)));
    v128.store(at, f32x4.sub(weight, f32x4.mul(change, f32x4.splat(rate))));
  }
}
