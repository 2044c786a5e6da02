// AssemblyScript, which `npm run build-kernels` turns into WebAssembly: a position's facts, and the leads they give.
import {
  BOARD_TYPE,
  CALM,
  CHECK,
  COUNT_SHIFT,
  FACT_COUNTS,
  FILES,
  FOUND_AT,
  FROM_AFAR,
  GEAR,
  GEAR_SIZE,
  HIGH,
  HOLDING,
  HOLDINGS,
  IS_SAVED_ONCE,
  KIND_SHIFT,
  KINDS_AT,
  KING_PRIZE,
  LOW,
  MATERIAL,
  ODDS_AT,
  OUTLOOK,
  PASSED,
  PRIZE,
  RANKS,
  SPOILS_AT,
  STAKES_AT,
  SUMS_AT,
  THREAT,
  VALUES_AT,
  WEIGHTS_AT,
} from '../../../src/computer/dice/addresses';
import {
  ARMY,
  ATTACKED,
  BIASES,
  CARD_SLOTS,
  CARRIES_HOME,
  FREEDOM,
  HAND_SIZE,
  IN_HAND,
  KING_KIND,
  NEAR_HOME,
  NEAR_PREY,
  OUTPUTS,
  PAIR,
  PAWN_PATH,
  PLACE,
  PLACES,
  PLAIN_WORTH,
  SAVED,
  SPARE_LIFE,
  SQUARE_WORTH,
  UNIT,
} from '../../../src/computer/dice/rows';
import {
  BORDER,
  cellAt,
  factsOf,
  forwardOf,
  giftsOf,
  kindOf,
  note,
  noteIf,
  ofRole,
  PAWN,
  reachAt,
  setting,
} from './board';
import { noteKing } from './king';
import { listPieces, mapReach, piecesOf } from './reach';

const QUEEN = 2;

function found(place: i32): i32 {
  return load<i32>(place << 2, FOUND_AT);
}

function report(place: i32, value: i32): void {
  store<i32>(place << 2, value, FOUND_AT);
}

/** What lies ahead of a pawn: an enemy, a friend, a piece further on, nothing but a guard, or nothing. */
function pathOf(square: i32, side: i32, theirs: usize): i32 {
  const forward = forwardOf(side);
  let at = square + forward;
  if (cellAt(at) !== 0) return i32((cellAt(at) & side) !== 0);
  let guards = 0;
  for (; cellAt(at) === 0; at += forward) guards |= reachAt(theirs, at);
  return (cellAt(at) & BORDER) !== BORDER ? 2 : guards ? 3 : 4;
}

/** Notes an attack on a piece, and what it stands to gain. */
function noteAttack(end: usize, cell: i32, attackers: i32, defenders: i32, isMover: bool): usize {
  const role = (cell >> 2) & 15;
  const kind = kindOf(cell);
  if (kind === KING_KIND) {
    if (!isMover) report(PRIZE, KING_PRIZE);
    return note(
      end,
      ATTACKED + (kind * 2 * 7 + ctz(attackers >> KIND_SHIFT)) * 3 + i32(attackers >> COUNT_SHIFT > 1),
    );
  }
  const worth = ofRole(VALUES_AT, role) + ofRole(VALUES_AT, (cell >> 17) & 15) + ofRole(SPOILS_AT, role);
  if (giftsOf(cell) & IS_SAVED_ONCE) {
    if (!isMover) report(PRIZE, max(found(PRIZE), worth >> 2));
    return note(end, SAVED + kind);
  }
  // What strikes from afar risks as little as a pawn that takes an undefended piece.
  const cheapest = attackers & FROM_AFAR ? 0 : ctz(attackers >> KIND_SHIFT);
  const guards = attackers & FROM_AFAR ? 0 : defenders;
  const odds = load<f32>((cheapest * 16 + role) << 2, ODDS_AT);
  const gain = i32(odds * f32(worth - (guards ? ofRole(STAKES_AT, cheapest) : 0)));
  if (isMover) report(THREAT, max(found(THREAT), gain));
  else if (gain > 0) report(PRIZE, max(found(PRIZE), worth));
  const cover = guards === 0 ? 0 : guards >> COUNT_SHIFT < attackers >> COUNT_SHIFT ? 1 : 2;
  return note(end, ATTACKED + ((kind * 2 + i32(cell >>> 17 !== 0)) * 7 + cheapest) * 3 + cover);
}

/** Lists the facts of a side's pieces, and returns the list's end. */
function notePieces(
  side: i32,
  last: usize,
  king: i32,
  prey: i32,
  ours: usize,
  theirs: usize,
  isMover: bool,
): usize {
  const files = setting(FILES);
  const ranks = setting(RANKS);
  const isSmall = setting(BOARD_TYPE) === 2;
  const sign = 3 - 2 * side;
  let end = factsOf(side);
  let material = 0;
  let parts = 0;
  let low = found(LOW);
  let high = found(HIGH);
  for (let entry = piecesOf(side); entry < last; entry += 4) {
    const square: i32 = load<u8>(entry);
    const cell = cellAt(square);
    let mixed = (u64(u32(cell)) | (u64(square) << 32)) * 0x13c6ef372fe94f;
    mixed = (mixed ^ (mixed >> 29)) * 0x17eb08eda39c9b;
    low += i32(mixed >> 8);
    high ^= i32(mixed >> 32);

    const file = square & 15;
    const rank = square >> 4;
    const progress = side === 1 ? rank - 2 : ranks + 1 - rank;
    const left = ranks - 1 - progress;
    const inward = min(file - 2, files + 1 - file);
    const place = isSmall
      ? 50 + 3 * min(7, progress) + min(2, inward)
      : 5 * min(9, progress) + min(4, inward);
    const before = sign * ((prey >> 4) - rank) + 3;
    const beside = abs((prey & 15) - file);
    const nearPrey = 6 * max(0, min(10, before)) + min(5, beside);
    const ahead = sign * (rank - (king >> 4)) + 2;
    const aside = abs((king & 15) - file);
    const isHome = (i32(u32(ahead) < 6) & i32(aside < 4) & i32(square !== king)) !== 0;
    const guards = reachAt(ours, square);
    const isGuarded = i32(guards !== 0);

    let moves = entry + 1;
    for (let rest = cell >>> 2; rest; rest >>>= 15) {
      const role = rest & 15;
      const kind = ofRole(KINDS_AT, role);
      material += ofRole(VALUES_AT, role);
      parts++;
      end = note(end, PLACE + kind * PLACES + place);
      end = noteIf(end, NEAR_HOME + kind * 24 + 4 * ahead + aside, isHome);
      if (role === PAWN) {
        end = noteIf(end, NEAR_PREY + nearPrey, max(before - 3, beside) < 5);
        if (left < 7) end = note(end, PAWN_PATH + (left * 5 + pathOf(square, side, theirs)) * 2 + isGuarded);
        if (left === 1 && isMover) report(PRIZE, max(found(PRIZE), ofRole(VALUES_AT, QUEEN)));
      } else {
        const count: i32 = load<u8>(moves);
        const freedom = min(11, min(count, (count >> 1) + 2) - max(0, (count - 12) >> 2));
        end = note(end, NEAR_PREY + kind * 66 + nearPrey);
        end = note(end, FREEDOM + (kind * 12 + freedom) * 2 + isGuarded);
      }
      moves++;
      const tag = (rest >> 9) & 63;
      if (!tag) continue;
      material += setting(GEAR + tag * GEAR_SIZE + 1);
      for (let n = GEAR + tag * GEAR_SIZE + 2; setting(n); n++) end = note(end, setting(n));
    }

    if (cell >>> 17) {
      end = note(end, PAIR + 6 * min(5, kindOf(cell)) + min(5, kindOf(cell >>> 15)));
      const home: i32 = load<u8>(entry, 3);
      if (home) end = note(end, CARRIES_HOME + 2 * min(5, kindOf(cell)) + i32(reachAt(theirs, home) !== 0));
      if (home && isMover) report(PRIZE, max(found(PRIZE), ofRole(VALUES_AT, QUEEN)));
    }
    const attackers = reachAt(theirs, square);
    if (attackers) end = noteAttack(end, cell, attackers, guards, isMover);
  }
  report(LOW, low);
  report(HIGH, high);
  report(MATERIAL, found(MATERIAL) + (isMover ? material : -material));
  return note(end, ARMY + min(23, parts));
}

function noteHoldings(start: usize, side: i32, drawn: i32, hasSpareLife: bool): usize {
  const first = HOLDINGS + HOLDING * (side - 1);
  let end = note(start, BIASES + setting(BOARD_TYPE));
  end = noteIf(end, SPARE_LIFE, hasSpareLife);
  // Only a full hand counts, or a poor card would be hoarded for the worth of an average one. Beyond four, none is kept.
  const size = min(4, setting(first) + drawn);
  end = note(end, HAND_SIZE + (size < 3 ? 0 : size));
  for (let n = setting(first); n < size; n++) end = note(end, IN_HAND + CARD_SLOTS - 1);
  for (let n = first + 1; setting(n); n++) end = note(end, setting(n));
  return end;
}

/** Adds the side's facts to its own sums, at `own`, and to the other side's. */
function addUp(side: i32, end: usize, own: usize, other: usize): void {
  let a = v128.load(own);
  let b = v128.load(own, 16);
  let c = v128.load(own, 32);
  let d = v128.load(own, 48);
  let e = v128.load(other);
  let f = v128.load(other, 16);
  let g = v128.load(other, 32);
  let h = v128.load(other, 48);
  for (let fact = factsOf(side); fact < end; fact += 2) {
    const row = usize(load<u16>(fact)) << 7;
    a = i16x8.add(a, v128.load(row, WEIGHTS_AT));
    b = i16x8.add(b, v128.load(row, WEIGHTS_AT + 16));
    c = i16x8.add(c, v128.load(row, WEIGHTS_AT + 32));
    d = i16x8.add(d, v128.load(row, WEIGHTS_AT + 48));
    e = i16x8.add(e, v128.load(row, WEIGHTS_AT + 64));
    f = i16x8.add(f, v128.load(row, WEIGHTS_AT + 80));
    g = i16x8.add(g, v128.load(row, WEIGHTS_AT + 96));
    h = i16x8.add(h, v128.load(row, WEIGHTS_AT + 112));
  }
  v128.store(own, a);
  v128.store(own, b, 16);
  v128.store(own, c, 32);
  v128.store(own, d, 48);
  v128.store(other, e);
  v128.store(other, f, 16);
  v128.store(other, g, 32);
  v128.store(other, h, 48);
  report(FACT_COUNTS + side - 1, i32(end - factsOf(side)) >> 1);
}

/** The sums become their squares, in which 8 × UNIT stands for 1. */
function square(): void {
  for (let at = SUMS_AT; at < SUMS_AT + 128; at += 16) {
    const held = i16x8.min_s(i16x8.max_s(v128.load(at), i16x8.splat(0)), i16x8.splat(i16(UNIT)));
    const raised = i16x8.shl(held, 4);
    v128.store(at, i16x8.q15mulr_sat_s(raised, raised));
  }
}

/** In hundredths of a pawn, for the side whose squares are at `first`. */
function weigh(first: usize, second: usize, row: i32): i32 {
  const weights: usize = WEIGHTS_AT + (row << 7);
  let total = i32x4.splat(0);
  for (let at: usize = 0; at < 64; at += 16) {
    total = i32x4.add(total, i32x4.dot_i16x8_s(v128.load(first + at), v128.load(weights + at)));
    total = i32x4.add(total, i32x4.dot_i16x8_s(v128.load(second + at), v128.load(weights + at, 64)));
  }
  const low = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  const sum = low + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
  return i32((i64(sum) * SQUARE_WORTH) / (8 * UNIT * UNIT));
}

/** `kings` and `drawn` have a byte for each side, and `spareLives` a bit. `reach` is where this ply's is to go. */
export function survey(turn: i32, kings: i32, drawn: i32, spareLives: i32, reach: usize): void {
  for (let at: usize = 0; at < 48; at += 16) v128.store(at, i32x4.splat(0), FOUND_AT);
  for (let at: usize = 0; at < 128; at += 16) v128.store(at, i32x4.splat(0), SUMS_AT);
  const other = turn ^ BORDER;
  const king = (kings >> (8 * turn)) & 255;
  const prey = (kings >> (8 * other)) & 255;
  const ours = reach + 1024 * (turn - 1);
  const theirs = reach + 1024 * (other - 1);
  const ourLast = listPieces(turn);
  const theirLast = listPieces(other);
  mapReach(ours, turn, ourLast, prey);
  const checker = mapReach(theirs, other, theirLast, king);
  report(CHECK, checker ? checker | (king << 8) : 0);

  let end = notePieces(other, theirLast, prey, king, theirs, ours, false);
  end = noteKing(end, other, prey, theirs, ours);
  end = noteHoldings(end, other, (drawn >> (8 * other)) & 255, (spareLives & other) !== 0);
  addUp(other, end, SUMS_AT + 64, SUMS_AT);
  end = notePieces(turn, ourLast, king, prey, ours, theirs, true);
  end = noteKing(end, turn, king, ours, theirs);
  end = noteHoldings(end, turn, (drawn >> (8 * turn)) & 255, (spareLives & turn) !== 0);
  addUp(turn, end, SUMS_AT, SUMS_AT + 64);

  const plain =
    found(MATERIAL) + ((i32(load<i16>(SUMS_AT)) - i32(load<i16>(SUMS_AT + 64))) * PLAIN_WORTH) / UNIT;
  const row = OUTPUTS + 2 * setting(BOARD_TYPE);
  square();
  report(CALM, plain + weigh(SUMS_AT, SUMS_AT + 64, row));
  report(OUTLOOK, plain + weigh(SUMS_AT, SUMS_AT + 64, row + 1));
  report(PASSED, plain - weigh(SUMS_AT + 64, SUMS_AT, row + 1));
}
