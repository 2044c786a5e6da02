// AssemblyScript: what each side could attack. It serves to judge a position, and leaves out en passant.
import {
  BOARD_AT,
  COUNT_SHIFT,
  FIRST_LEAP_AT,
  FIRST_SLIDE_AT,
  FROM_AFAR,
  KINDS_AT,
  PIECES_AT,
  POWERS_AT,
  RANKS,
  STEPS_AT,
  STEPS_END_AT,
  STRIKES_FROM_AFAR,
} from '../../../src/computer/dice/addresses';
import { KING_KIND, MILITIA_KIND } from '../../../src/computer/dice/rows';
import { BORDER, cellAt, forwardOf, giftsOf, MARCHES, ofRole, PAWN, PAWN_BIT, setting } from './board';

const KNIGHT = 5;
const LEAPS_AS_KNIGHT = 1 << 4;
const CANNOT_ATTACK = 1 << 5;
const ATTACKS_AHEAD = 1 << 7;

/** An entry is four bytes: a piece's square, its first part's moves and its second's, and where it could carry a pawn home. */
export function piecesOf(side: i32): usize {
  return PIECES_AT + 1024 * (side - 1);
}

/** Returns the list's end. */
export function listPieces(side: i32): usize {
  let end = piecesOf(side);
  const wanted = i8x16.splat(i8(side));
  const sides = i32x4.splat(BORDER);
  for (let first = 32, last = 32 + 16 * setting(RANKS); first < last; first += 16) {
    const at = BOARD_AT + (first << 2);
    const left = i16x8.narrow_i32x4_s(v128.and(v128.load(at), sides), v128.and(v128.load(at, 16), sides));
    const right = i16x8.narrow_i32x4_s(
      v128.and(v128.load(at, 32), sides),
      v128.and(v128.load(at, 48), sides),
    );
    const rank = i8x16.narrow_i16x8_s(left, right);
    for (let files = i8x16.bitmask(i8x16.eq(rank, wanted)); files; files &= files - 1) {
      store<i32>(end, first + ctz(files));
      end += 4;
    }
  }
  return end;
}

function touch(reach: usize, square: i32, marks: i32): void {
  const at = reach + (square << 2);
  store<i32>(at, (load<i32>(at) | marks) + (1 << COUNT_SHIFT));
}

function addLeaps(reach: usize, from: i32, side: i32, role: i32, marks: i32): i32 {
  let moves = 0;
  for (let n = ofRole(FIRST_LEAP_AT, role), end = ofRole(STEPS_END_AT, role); n < end; n++) {
    const to = (from + load<i8>(n, STEPS_AT)) & 255;
    touch(reach, to, marks);
    moves += i32(!(cellAt(to) & side));
  }
  return moves;
}

/** Returns the number of squares that the part could go to. `powers` are those of the whole piece. */
function addPart(reach: usize, from: i32, side: i32, part: i32, powers: i32, prey: i32): i32 {
  if (part & CANNOT_ATTACK) return 0;
  const role = part & 15;
  const kind = ofRole(KINDS_AT, role);
  if (kind === 0 || kind === MILITIA_KIND) {
    const ahead = from + forwardOf(side);
    touch(reach, ahead - 1, PAWN_BIT);
    touch(reach, ahead + 1, PAWN_BIT);
    if (part & ATTACKS_AHEAD) touch(reach, ahead, PAWN_BIT);
    return 0;
  }
  // A king that walks up to the other is attacked first, so it gives no check.
  const marks = (PAWN_BIT << kind) | (kind === KING_KIND ? 0 : powers);
  let moves = addLeaps(reach, from, side, role, marks);
  if (part & LEAPS_AS_KNIGHT) moves += addLeaps(reach, from, side, KNIGHT, marks);
  for (let n = ofRole(FIRST_SLIDE_AT, role), end = ofRole(FIRST_LEAP_AT, role); n < end; n++) {
    const step: i32 = load<i8>(n, STEPS_AT);
    let to = from + step;
    for (; cellAt(to) === 0; to += step) {
      touch(reach, to, marks);
      moves++;
    }
    touch(reach, to, marks);
    moves += i32(!(cellAt(to) & side));
    // A king cannot flee along the line.
    if (to === prey && cellAt(to + step) === 0) touch(reach, to + step, marks);
  }
  return moves;
}

/** A square of the far rank to which this officer could carry its pawn, or 0. */
function homeFor(from: i32, side: i32, role: i32): i32 {
  const far = side === 1 ? setting(RANKS) + 1 : 2;
  const firstLeap = ofRole(FIRST_LEAP_AT, role);
  for (let n = ofRole(FIRST_SLIDE_AT, role), end = ofRole(STEPS_END_AT, role); n < end; n++) {
    const step: i32 = load<i8>(n, STEPS_AT);
    let to = (from + step) & 255;
    if (n < firstLeap) while (cellAt(to) === 0 && to >> 4 !== far) to += step;
    if (to >> 4 === far && !(cellAt(to) & side)) return to;
  }
  return 0;
}

/** Fills the side's reach, and its entries up to `end`. Returns the square of a piece that attacks `prey`, or 0. */
export function mapReach(reach: usize, side: i32, end: usize, prey: i32): i32 {
  for (let at = reach; at < reach + 1024; at += 64) {
    const zero = i32x4.splat(0);
    v128.store(at, zero);
    v128.store(at, zero, 16);
    v128.store(at, zero, 32);
    v128.store(at, zero, 48);
  }
  let checker = 0;
  let checks = 0;
  for (let entry = piecesOf(side); entry < end; entry += 4) {
    const from = load<i32>(entry);
    const cell = cellAt(from);
    const first = (cell >> 2) & 0x7fff;
    const second = cell >>> 17;
    const mounted = (first | second) & LEAPS_AS_KNIGHT ? ofRole(POWERS_AT, KNIGHT) : 0;
    let powers = ofRole(POWERS_AT, first & 15) | ofRole(POWERS_AT, second & 15) | mounted;
    if (cell >> 11 && giftsOf(cell) & STRIKES_FROM_AFAR) powers |= FROM_AFAR;
    store<u8>(entry, addPart(reach, from, side, first, powers, prey), 1);
    if (second) {
      store<u8>(entry, addPart(reach, from, side, second, powers, prey), 2);
      if ((second & 15) === PAWN && powers !== MARCHES) store<u8>(entry, homeFor(from, side, first & 15), 3);
    }
    const now = load<i32>(reach + (prey << 2));
    if (now === checks) continue;
    checks = now;
    // Of two attackers, the dearer is mostly the likelier to win.
    if (!checker || ofRole(KINDS_AT, first & 15) % 7 > ofRole(KINDS_AT, (cellAt(checker) >> 2) & 15) % 7)
      checker = from;
  }
  return checker;
}
