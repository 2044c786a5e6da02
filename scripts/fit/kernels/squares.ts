// AssemblyScript. A set of squares is a u64, from a1 along the ranks. A side is 0 for White and 1 for Black.

export const FILE_A: u64 = u64(-1) / 255;
export const LIGHT: u64 = (u64(-1) / 0xffff) * 0x55aa;

export function only(square: i32): u64 {
  return u64(1) << u64(square);
}

export function first(squares: u64): i32 {
  return i32(ctz(squares));
}

export function count(squares: u64): i32 {
  return i32(popcnt(squares));
}

export function beside(squares: u64): u64 {
  return ((squares & ~FILE_A) >> 1) | ((squares << 1) & ~FILE_A);
}

export function ahead(squares: u64, side: i32): u64 {
  return side ? squares >> 8 : squares << 8;
}

export function allAhead(squares: u64, side: i32): u64 {
  let all = ahead(squares, side);
  all |= side ? all >> 8 : all << 8;
  all |= side ? all >> 16 : all << 16;
  return all | (side ? all >> 32 : all << 32);
}

export function kingSteps(squares: u64): u64 {
  const row = squares | beside(squares);
  return (row << 8) | (row >> 8) | beside(squares);
}

export function knightLeaps(squares: u64): u64 {
  const one = beside(squares);
  const two = ((squares & ~(FILE_A * 3)) >> 2) | ((squares << 2) & ~(FILE_A * 3));
  return (one << 16) | (one >> 16) | (two << 8) | (two >> 8);
}

/** By square: the lines north, east, north-east and north-west of it, and then their opposites. */
const LINES = memory.data(64 * 8 * 8, 8);
for (let square = 0; square < 64; square++) {
  for (let way = 0; way < 8; way++) {
    const sign = way < 4 ? 1 : -1;
    const up = (way & 3) === 1 ? 0 : sign;
    const across = (way & 3) === 0 ? 0 : (way & 3) === 3 ? -sign : sign;
    let line: u64 = 0;
    let file = (square & 7) + across;
    for (let rank = (square >> 3) + up; ((rank | file) & ~7) === 0; rank += up) {
      line |= only(8 * rank + file);
      file += across;
    }
    store<u64>(LINES + 64 * square + 8 * way, line);
  }
}

/** Both ways along a line, as far as the first piece. */
function slides(square: i32, way: i32, taken: u64): u64 {
  const rising = load<u64>(LINES + 64 * square + 8 * way);
  const falling = load<u64>(LINES + 64 * square + 8 * way, 32);
  const above = rising & taken;
  return (rising & (above ^ (above - 1))) | (falling & (u64(-1) << (63 - clz((falling & taken) | 1))));
}

export function straight(square: i32, taken: u64): u64 {
  return slides(square, 0, taken) | slides(square, 1, taken);
}

export function diagonal(square: i32, taken: u64): u64 {
  return slides(square, 2, taken) | slides(square, 3, taken);
}
