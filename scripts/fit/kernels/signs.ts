// AssemblyScript. A sign is a fact about one side that follows from the pieces' lines, such as a threat. A small network
// is slow to learn those from squares alone, so each has a row of weights too.
import {
  ALL,
  attacks,
  BISHOP,
  carried,
  KING,
  KNIGHT,
  PAWN,
  pairs,
  parts,
  QUEEN,
  ROOK,
  reachFrom,
  reachOf,
  read,
  setAttacks,
  TWICE,
  taken,
} from './attacks';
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

// Each sign's first number. `SIGNS` in src/computer/network/shape.ts must leave room for the last.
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
const APPROACH = GAPS + 6;
const GUARD = APPROACH + 4 * 5 * 7;
const SHIELD = GUARD + 4 * 2;
const STORM = SHIELD + 5 * 5;
const KICK = STORM + 2 * 5 * 5;
const HUNT = KICK + 2;
const FORK = HUNT + 2;
const X_RAY = FORK + 1;
const SPACE = X_RAY + 4;
const BACKWARD = SPACE + 12;
const RAMS = BACKWARD + 2;
const RUNNER = RAMS + 6;
const OPPOSITE = RUNNER + 3 * 4;
const PAWNS = OPPOSITE + 1;
const FORCES = PAWNS + 9;

const LIST: usize = 1024;
const LISTS = memory.data(2 * 1024, 8);
const ENDS = memory.data(2 * 4, 4);

let end: usize = 0;

/** Where a side's signs are listed, as u16. */
export function signsOf(side: i32): usize {
  return LISTS + usize(side) * LIST;
}

export function endOfSigns(side: i32): usize {
  return load<usize>(ENDS + 4 * side);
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

/** How far `to` lies ahead of `from`, as a side sees it. */
function ranksBetween(from: i32, to: i32, side: i32): i32 {
  return ((to >> 3) - (from >> 3)) * (1 - 2 * side);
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
  const home = first(parts(side, KING));
  const prey = first(parts(1 - side, KING));
  for (let role = KNIGHT; role <= QUEEN; role++) {
    let reached: u64 = 0;
    for (let left = parts(side, role); left; left &= left - 1) {
      const square = first(left);
      const reach = reachOf(role, square);
      const across = min(4, abs((square & 7) - (prey & 7)));
      note(
        APPROACH + 35 * (role - KNIGHT) + 7 * across + 1 + max(-1, min(5, ranksBetween(square, prey, side))),
      );
      if (distance(square, home) < 3) note(GUARD + 2 * (role - KNIGHT) + i32(distance(square, home) > 1));
      note(REACH + 16 * (role - KNIGHT) + min(15, count(reach & open) >> i32(role === QUEEN)));
      pressure += count(reach & ring) + i32((reach & zone) !== 0);
      twice |= all & reach;
      all |= reach;
      reached |= reach;
    }
    setAttacks(side, role, reached);
  }
  note(PRESSURE + min(15, pressure));
  setAttacks(side, PAWN, beside(front));
  setAttacks(side, KING, king);
  setAttacks(side, ALL, all);
  setAttacks(side, TWICE, twice);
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

/** What the other side could threaten with its next move. */
function noteLooming(side: i32): void {
  const them = 1 - side;
  const safe = ~attacks(side, ALL) | (attacks(them, TWICE) & ~guardedBy(side));
  const officers = parts(side, ALL) & ~parts(side, PAWN);
  const pushes = ahead(parts(them, PAWN), them) & ~taken & (~attacks(side, ALL) | attacks(them, ALL));
  const kicked = beside(ahead(pushes & ~attacks(side, PAWN), them)) & officers;
  if (kicked) note(KICK + i32(count(kicked) > 1));

  const queens = parts(side, QUEEN);
  const leaps = attacks(them, KNIGHT) & safe & ~parts(them, ALL);
  const prizes = queens | parts(side, KING) | parts(side, ROOK);
  for (let left = leaps & knightLeaps(prizes); left; left &= left - 1)
    if (count(knightLeaps(only(first(left))) & prizes) > 1) note(FORK);
  if (!queens) return;
  const queen = first(queens);
  const lines = straight(queen, taken);
  const diagonals = diagonal(queen, taken);
  if (leaps & knightLeaps(queens)) note(HUNT);
  const slides = (lines & attacks(them, ROOK)) | (diagonals & attacks(them, BISHOP));
  if (slides & attacks(them, TWICE) & ~guardedBy(side) & ~parts(them, ALL)) note(HUNT + 1);
  if (straight(queen, taken & ~lines) & ~lines & parts(them, ROOK)) note(X_RAY);
  if (diagonal(queen, taken & ~diagonals) & ~diagonals & parts(them, BISHOP)) note(X_RAY + 1);
}

/** Each pawn near the king, by where it stands from it. */
function noteCover(side: i32): void {
  const king = first(parts(side, KING));
  const ring = kingSteps(kingSteps(ahead(parts(side, KING), side)));
  const inward = king & 4 ? -1 : 1;
  for (let left = ring & (parts(0, PAWN) | parts(1, PAWN)); left; left &= left - 1) {
    const square = first(left);
    const place = 5 * (2 + inward * ((square & 7) - (king & 7))) + 1 + ranksBetween(king, square, side);
    if (has(parts(side, PAWN), square)) note(SHIELD + place);
    else note(STORM + 25 * has(ahead(parts(side, PAWN), side), square) + place);
  }
}

function forcesOf(side: i32): i32 {
  const minors = min(3, count(parts(side, KNIGHT)) + count(parts(side, BISHOP)));
  return 12 * i32(parts(side, QUEEN) !== 0) + 4 * min(2, count(parts(side, ROOK))) + minors;
}

/** What is left on the board, and how much of it the side holds. */
function noteForces(side: i32): void {
  note(FORCES + 24 * forcesOf(side) + forcesOf(1 - side));
  note(PAWNS + min(8, count(parts(side, PAWN))));
  const bishops = parts(0, BISHOP) | parts(1, BISHOP);
  if (count(parts(side, BISHOP)) === 1 && count(bishops) === 2 && count(bishops & LIGHT) === 1)
    note(OPPOSITE);
  const beyond = side ? u64(-1) >> 32 : u64(-1) << 32;
  note(SPACE + min(11, count(attacks(side, ALL) & beyond & ~attacks(1 - side, PAWN)) >> 1));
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
  const masks = (lines | diagonals) & parts(them, ALL);
  if (!masks) return;
  const masked =
    (straight(king, taken ^ masks) & ~lines & (parts(them, ROOK) | parts(them, QUEEN))) |
    (diagonal(king, taken ^ masks) & ~diagonals & (parts(them, BISHOP) | parts(them, QUEEN)));
  if (masked) note(X_RAY + 2 + i32((masks & ~parts(them, PAWN)) !== 0));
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
  const stopped = ahead(attacks(them, PAWN), them) & ~beside(ours | allAhead(ours, side));
  noteEach(BACKWARD, ours & stopped & beside(files) & faced);
  noteEach(BACKWARD + 1, ours & stopped & beside(files) & ~faced);
  note(RAMS + min(5, count(ahead(ours, side) & parts(them, PAWN))));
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
    const path = allAhead(only(square), side);
    const crown = (square & 7) + 56 * them;
    const chaser = first(parts(them, KING));
    const lag = max(abs((chaser & 7) - (crown & 7)), abs((chaser >> 3) - (crown >> 3))) - min(5, 7 - rank);
    if (lag > 0) note(RUNNER + 4 * i32(lag > 1) + min(3, count(parts(them, ALL) & ~parts(them, PAWN)) - 1));
    if (rank < 3) continue;
    if (!(path & (attacks(them, ALL) | taken))) note(RUNNER + 8 + min(3, rank - 3));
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
    const launches = reachFrom(role, safe);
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
    noteLooming(side);
    noteKing(side);
    noteCover(side);
    noteForces(side);
    notePawns(side);
    if (combines) noteCarriers(side);
    store<usize>(ENDS + 4 * side, end);
  }
}
