// AssemblyScript. A sign is a fact about one side that follows from the pieces' lines, such as a threat. A small network
// is slow to learn those from squares alone, so each has a row of weights too.
import {
  ahead,
  allAhead,
  beside,
  count,
  diagonal,
  FILE_A,
  first,
  kingSteps,
  knightLeaps,
  LIGHT,
  only,
  straight,
} from './squares';

// The roles, in the order in which they are worth risking. `ALL` and `TWICE` are further sets of attacked squares.
const PAWN = 0;
const KNIGHT = 1;
const BISHOP = 2;
const ROOK = 3;
const QUEEN = 4;
const KING = 5;
const ALL = 6;
const TWICE = 7;

// Each sign's first row. `SIGNS` in src/computer/network/layout.ts must leave room for the last.
const REACH = 0;
const THREAT = REACH + 4 * 16;
const LOOSE = THREAT + 5 * 2 * 6 * 2;
const PINNED = LOOSE + 5;
const PRESSURE = PINNED + 2;
const WEAK = PRESSURE + 16;
const CHECK = WEAK + 5;
const FLIGHTS = CHECK + 4 * 2;
const EXPOSURE = FLIGHTS + 4;
const SHELTER = EXPOSURE + 2 * 10;
const PASSED = SHELTER + 2 * 4;
const ESCORT = PASSED + 2 * 3 * 8;
const ISOLATED = ESCORT + 2 * 2 * 6;
const DOUBLED = ISOLATED + 2;
const LINKED = DOUBLED + 1;
const OPEN_FILE = LINKED + 8;
const OUTPOST = OPEN_FILE + 2;
const SAME_COLOUR = OUTPOST + 2;
const BISHOPS = SAME_COLOUR + 7;
const CARRIER = BISHOPS + 1;
const PICK_UP = CARRIER + 4 * 4;
const GAPS = PICK_UP + 3 * 2;

const PARTS = memory.data(2 * 8 * 8, 8);
const ATTACKS = memory.data(2 * 8 * 8, 8);
const LIST: usize = 512;
const LISTS = memory.data(2 * 512, 8);
const ENDS = memory.data(2 * 4, 4);

let taken: u64 = 0;
let pairs: u64 = 0;
/** The pawns that another piece carries. */
let carried: u64 = 0;
let end: usize = 0;

/** Where a side's signs are listed, as u16. */
export function signsOf(side: i32): usize {
  return LISTS + usize(side) * LIST;
}

export function endOfSigns(side: i32): usize {
  return load<usize>(ENDS + 4 * side);
}

function parts(side: i32, role: i32): u64 {
  return load<u64>(PARTS + 64 * side + 8 * role);
}

function attacks(side: i32, role: i32): u64 {
  return load<u64>(ATTACKS + 64 * side + 8 * role);
}

function note(sign: i32): void {
  store<u16>(end, sign);
  end += 2;
}

function noteEach(sign: i32, squares: u64): void {
  for (let left = squares; left; left &= left - 1) note(sign);
}

function has(squares: u64, square: i32): i32 {
  return i32(squares >> u64(square)) & 1;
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
function read(board: usize): void {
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

function reachOf(role: i32, square: i32): u64 {
  if (role === KNIGHT) return knightLeaps(only(square));
  return (role === ROOK ? 0 : diagonal(square, taken)) | (role === BISHOP ? 0 : straight(square, taken));
}

/** Finds a side's attacks, and notes its officers' freedom and how hard they press on the other king. */
function sweep(side: i32): void {
  const front = ahead(parts(side, PAWN), side);
  const king = kingSteps(parts(side, KING));
  const open = ~(parts(side, ALL) | beside(ahead(parts(1 - side, PAWN), 1 - side)));
  const ring = kingSteps(parts(1 - side, KING));
  const zone = ring | ahead(ring, 1 - side);
  let all = beside(front) | king;
  let twice = (beside(front) & king) | (((front & ~FILE_A) >> 1) & ((front << 1) & ~FILE_A));
  let pressure = 0;
  for (let role = KNIGHT; role <= QUEEN; role++) {
    let reached: u64 = 0;
    for (let left = parts(side, role); left; left &= left - 1) {
      const reach = reachOf(role, first(left));
      note(REACH + 16 * (role - KNIGHT) + min(15, count(reach & open) >> i32(role === QUEEN)));
      pressure += count(reach & ring) + i32((reach & zone) !== 0);
      twice |= all & reach;
      all |= reach;
      reached |= reach;
    }
    store<u64>(ATTACKS + 64 * side + 8 * role, reached);
  }
  note(PRESSURE + min(15, pressure));
  store<u64>(ATTACKS + 64 * side + 8 * PAWN, beside(front));
  store<u64>(ATTACKS + 64 * side + 8 * KING, king);
  store<u64>(ATTACKS + 64 * side + 8 * ALL, all);
  store<u64>(ATTACKS + 64 * side + 8 * TWICE, twice);
}

/** The squares where the other side could not safely take. */
function guardedBy(side: i32): u64 {
  return attacks(side, PAWN) | attacks(side, TWICE) | (attacks(side, ALL) & ~attacks(1 - side, TWICE));
}

function noteThreats(side: i32): void {
  const guarded = guardedBy(side);
  const threatened = attacks(1 - side, ALL);
  let left = parts(side, ALL);
  for (let role = QUEEN; role >= PAWN; role--) {
    const victims = parts(side, role) & left;
    left ^= victims;
    noteEach(LOOSE + role, victims & ~threatened & ~attacks(side, ALL));
    for (let each = victims & threatened; each; each &= each - 1) {
      const square = first(each);
      let attacker = PAWN;
      while (!has(attacks(1 - side, attacker), square)) attacker++;
      note(THREAT + ((2 * role + has(pairs, square)) * 6 + attacker) * 2 + has(guarded, square));
    }
  }
}

function noteChecks(side: i32, role: i32, squares: u64, safe: u64): void {
  const checks = squares & attacks(1 - side, role) & ~parts(1 - side, ALL);
  if (checks) note(CHECK + 2 * (role - KNIGHT) + i32((checks & safe) !== 0));
}

function noteKing(side: i32): void {
  const them = 1 - side;
  const king = first(parts(side, KING));
  const ring = attacks(side, KING);
  const queen = i32(parts(them, QUEEN) !== 0);
  const weak = ~attacks(side, TWICE) & (ring | attacks(side, QUEEN));
  const safe = ~attacks(side, ALL) | (weak & attacks(them, TWICE));
  const lines = straight(king, taken);
  const diagonals = diagonal(king, taken);
  noteChecks(side, KNIGHT, knightLeaps(only(king)), safe);
  noteChecks(side, BISHOP, diagonals, safe);
  noteChecks(side, ROOK, lines, safe);
  noteChecks(side, QUEEN, lines | diagonals, safe);
  note(WEAK + min(4, count(ring & weak & attacks(them, ALL))));
  note(FLIGHTS + min(3, count(ring & ~parts(side, ALL) & ~attacks(them, ALL))));
  note(EXPOSURE + 10 * queen + min(9, count((lines | diagonals) & ~taken) >> 1));
  note(SHELTER + 4 * queen + min(3, count((ring | ahead(ring, side)) & parts(side, PAWN))));

  const shields = (lines | diagonals) & parts(side, ALL);
  const behind =
    (straight(king, taken ^ shields) & (parts(them, ROOK) | parts(them, QUEEN))) |
    (diagonal(king, taken ^ shields) & (parts(them, BISHOP) | parts(them, QUEEN)));
  if (behind) note(PINNED + i32((behind & ~parts(them, QUEEN)) !== 0));
}

function distance(a: i32, b: i32): i32 {
  return min(5, max(abs((a & 7) - (b & 7)), abs((a >> 3) - (b >> 3))));
}

function filesOf(squares: u64): u64 {
  return squares | allAhead(squares, 0) | allAhead(squares, 1);
}

function notePawns(side: i32): void {
  const them = 1 - side;
  const ours = parts(side, PAWN);
  const files = filesOf(ours);
  const faced = allAhead(parts(them, PAWN), them);
  const lonely = ours & ~carried & ~beside(files);
  noteEach(ISOLATED, lonely & faced);
  noteEach(ISOLATED + 1, lonely & ~faced);
  noteEach(DOUBLED, ours & allAhead(ours, side));
  for (let left = ours & (attacks(side, PAWN) | beside(ours)); left; left &= left - 1) {
    const rank = (first(left) >> 3) ^ (7 * side);
    if (rank > 2) note(LINKED + rank);
  }
  for (let left = ours & ~faced & ~beside(faced); left; left &= left - 1) {
    const square = first(left);
    const rank = (square >> 3) ^ (7 * side);
    const next = square + 8 - 16 * side;
    const way = has(taken, next) ? 0 : 2 - has(attacks(them, ALL), next);
    note(PASSED + (3 * has(carried, square) + way) * 8 + rank);
    if (rank < 3) continue;
    note(ESCORT + 12 * i32(rank > 4) + distance(next, first(parts(side, KING))));
    note(ESCORT + 12 * i32(rank > 4) + 6 + distance(next, first(parts(them, KING))));
  }

  const theirFiles = filesOf(parts(them, PAWN));
  noteEach(OPEN_FILE, parts(side, ROOK) & ~files & theirFiles);
  noteEach(OPEN_FILE + 1, parts(side, ROOK) & ~files & ~theirFiles);
  const posts = attacks(side, PAWN) & ~beside(faced);
  const bishops = parts(side, BISHOP);
  noteEach(OUTPOST, parts(side, KNIGHT) & posts);
  noteEach(OUTPOST + 1, bishops & posts);
  if (bishops & LIGHT) note(SAME_COLOUR + min(6, count(ours & LIGHT)));
  if (bishops & ~LIGHT) note(SAME_COLOUR + min(6, count(ours & ~LIGHT)));
  if (bishops & LIGHT && bishops & ~LIGHT) note(BISHOPS);
}

/** The squares from which a role reaches one of these. */
function leadingTo(role: i32, squares: u64): u64 {
  if (role === KNIGHT) return knightLeaps(squares);
  let from: u64 = 0;
  for (let left = squares; left; left &= left - 1) from |= reachOf(role, first(left));
  return from;
}

/** How near the side is to carrying a pawn to the far rank. */
function noteCarriers(side: i32): void {
  const ours = parts(side, ALL);
  const far = (side ? u64(255) : u64(255) << 56) & ~ours;
  const unguarded = ~guardedBy(1 - side);
  const safe = far & unguarded;
  const lone = ours & ~pairs;
  const pawns = lone & parts(side, PAWN);
  note(GAPS + min(5, count(safe)));
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const officers = parts(side, role);
    if (!officers || (role === QUEEN && !(officers & carried))) continue;
    const launches = leadingTo(role, safe);
    for (let left = officers & carried; left; left &= left - 1) {
      const reach = reachOf(role, first(left));
      const way = reach & safe ? 0 : reach & launches & unguarded & ~ours ? 1 : reach & far ? 2 : 3;
      note(CARRIER + 4 * (role - KNIGHT) + way);
    }
    const joins = ((pawns & attacks(side, role)) | (officers & lone & ahead(pawns, side))) & launches;
    if (joins && role !== QUEEN) note(PICK_UP + 2 * (role - KNIGHT) + i32(count(joins) > 1));
  }
}

/** Lists both sides' signs for a board of 64 bytes. */
export function findSigns(board: usize, combines: bool): void {
  read(board);
  for (let side = 0; side < 2; side++) {
    end = signsOf(side);
    sweep(side);
    store<usize>(ENDS + 4 * side, end);
  }
  for (let side = 0; side < 2; side++) {
    end = endOfSigns(side);
    noteThreats(side);
    noteKing(side);
    notePawns(side);
    if (combines) noteCarriers(side);
    store<usize>(ENDS + 4 * side, end);
  }
}
