// AssemblyScript, which `npm run build-kernels` turns into WebAssembly. A row is of f32, and a list holds rows' addresses.
import { endOfSigns, signsOf } from './signs';

export { findSigns } from './signs';

const ROW: usize = 64 * 4;

/** Adds a side's signs to a list, and returns its new end. `signs` is their first row. */
export function listSigns(side: i32, signs: usize, start: usize): usize {
  let end = start;
  for (let entry = signsOf(side); entry < endOfSigns(side); entry += 2) {
    store<usize>(end, signs + ROW * load<u16>(entry));
    end += 4;
  }
  return end;
}

function held(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

/** Adds up the listed rows in `sums`, and returns one side's share of the output. */
export function forward(list: usize, end: usize, sums: usize, weights: usize): f32 {
  for (let at: usize = 0; at < ROW; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let entry = list; entry < end; entry += 4) {
      const row = load<usize>(entry) + at;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(sums + at, a);
    v128.store(sums + at, b, 16);
    v128.store(sums + at, c, 32);
    v128.store(sums + at, d, 48);
  }
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < ROW; at += 16) {
    const sum = held(v128.load(sums + at));
    total = f32x4.add(total, f32x4.mul(f32x4.mul(sum, sum), v128.load(weights + at)));
  }
  const low = f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
  return low + f32x4.extract_lane(total, 2) + f32x4.extract_lane(total, 3);
}

/** After `forward`, adds to each weight's slope, which lies `size` bytes after it. `slope` is the output's. */
export function backward(
  list: usize,
  end: usize,
  sums: usize,
  weights: usize,
  size: usize,
  slope: f32,
): void {
  for (let at: usize = 0; at < ROW; at += 16) {
    const sum = held(v128.load(sums + at));
    const pull = f32x4.mul(sum, f32x4.splat(slope));
    addTo(weights + size + at, f32x4.mul(pull, sum));
    const back = f32x4.mul(f32x4.add(pull, pull), v128.load(weights + at));
    v128.store(sums + at, v128.and(back, f32x4.lt(sum, f32x4.splat(1))));
  }
  for (let at: usize = 0; at < ROW; at += 64) {
    const a = v128.load(sums + at);
    const b = v128.load(sums + at, 16);
    const c = v128.load(sums + at, 32);
    const d = v128.load(sums + at, 48);
    for (let entry = list; entry < end; entry += 4) {
      const row = load<usize>(entry) + size + at;
      v128.store(row, f32x4.add(a, v128.load(row)));
      v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
      v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
      v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
    }
  }
}

function blend(at: usize, value: v128, share: f32): v128 {
  const old = v128.load(at);
  const mixed = f32x4.add(old, f32x4.mul(f32x4.sub(value, old), f32x4.splat(share)));
  v128.store(at, mixed);
  return mixed;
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
