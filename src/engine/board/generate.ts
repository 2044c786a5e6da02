import { combines } from '../vocabulary.js';
import {
  BORDER,
  firstPart,
  firstRole,
  KNIGHT,
  PAWN,
  QUEEN,
  ROLE_MASK,
  secondPart,
  TRAIT_MASK,
  TRAITS,
} from './cell.js';
import { forwardOf, GRID, rankAt } from './geometry.js';
import {
  CAPTURE,
  COMBINE,
  DOUBLE_STEP,
  EN_PASSANT,
  FIRST_SPLITS,
  PROMOTION_SHIFT,
  SECOND_SPLITS,
  targetOf,
} from './move.js';
import {
  byCode,
  DIAGONAL,
  FIRST_LEAP,
  FIRST_SLIDE,
  MARCHES,
  POWERS,
  STEPS,
  STEPS_END,
  STRAIGHT,
} from './movement.js';
import type { Position } from './position.js';

const { leapsAsKnight, cannotAttack, neverCombines, attacksAhead, frozen } = TRAITS;
/** Not a card's trait: set on the pawn of a pair that moves whole, which promotes with no choice. */
const CARRIED = 1 << 15;
/** Not a card's trait: set when only captures and promotions are wanted. */
const FORCING = 1 << 16;
const QUEENS = QUEEN << PROMOTION_SHIFT;

/** The traits that a piece has with no card. */
const INBORN = byCode((_, role) => (combines(role) ? 0 : neverCombines));

const reached = new Uint8Array(GRID);

const acceptsPartner = (cell: number): boolean =>
  secondPart(cell) === 0 && !((firstPart(cell) | INBORN[firstRole(cell)]!) & neverCombines);

/** The flag of a move that ends on an occupied or border cell, or 0 if it may not. */
function meeting(cell: number, us: number, part: number): number {
  const side = cell & BORDER;
  if (side === us) return !(part & neverCombines) && acceptsPartner(cell) ? COMBINE : 0;
  return side === BORDER || part & cannotAttack ? 0 : CAPTURE;
}

// Each `add…` writes at `out[count]` and returns the new count. `base` is the origin and the split flag.

function addLeaps(
  position: Position,
  out: Int32Array,
  count: number,
  base: number,
  part: number,
  role: number,
) {
  const { cells, turn } = position;
  for (let n = FIRST_LEAP[role]!, end = STEPS_END[role]!; n < end; n++) {
    const to = (base + STEPS[n]!) & 255;
    const cell = cells[to]!;
    const flag = cell === 0 ? 0 : meeting(cell, turn, part);
    if (flag || (cell === 0 && !(part & FORCING))) out[count++] = base | (to << 8) | flag;
  }
  return count;
}

function addSlides(position: Position, out: Int32Array, count: number, base: number, part: number) {
  const { cells, turn } = position;
  const role = part & ROLE_MASK;
  for (let n = FIRST_SLIDE[role]!, end = FIRST_LEAP[role]!; n < end; n++) {
    const step = STEPS[n]!;
    let to = (base & 255) + step;
    if (part & FORCING) while (cells[to] === 0) to += step;
    else for (; cells[to] === 0; to += step) out[count++] = base | (to << 8);
    const flag = meeting(cells[to]!, turn, part);
    if (flag) out[count++] = base | (to << 8) | flag;
  }
  return count;
}

/** Turns the moves from `start` on, which all reach the far rank, into promotions. */
function promote(position: Position, out: Int32Array, start: number, end: number) {
  const { promotions } = position.geometry;
  let count = end;
  for (let n = start; n < end; n++) {
    const move = out[n]!;
    out[n] = move | (promotions[0]! << PROMOTION_SHIFT);
    if (move & COMBINE) continue;
    for (let choice = 1; choice < promotions.length; choice++)
      out[count++] = move | (promotions[choice]! << PROMOTION_SHIFT);
  }
  return count;
}

/** The square ahead is empty. */
function addPushes(position: Position, out: Int32Array, count: number, base: number, part: number) {
  const { cells, turn, geometry } = position;
  const from = base & 255;
  const ahead = from + forwardOf(turn);
  out[count++] = base | (ahead << 8);
  if ((part & ROLE_MASK) !== PAWN || rankAt(from) !== geometry.pawnRank[turn]) return count;
  const to = ahead + forwardOf(turn);
  if (cells[to] === 0) {
    const exposed = !(part & CARRIED) || firstRole(cells[from]!) === PAWN;
    out[count++] = base | (to << 8) | (exposed ? DOUBLE_STEP : 0);
  } else if (meeting(cells[to]!, turn, part) === COMBINE) out[count++] = base | (to << 8) | COMBINE;
  return count;
}

function addPawnMoves(position: Position, out: Int32Array, start: number, base: number, part: number) {
  const { cells, turn, geometry } = position;
  const from = base & 255;
  const ahead = from + forwardOf(turn);
  const isPawn = (part & ROLE_MASK) === PAWN;
  const promotes = rankAt(ahead) === geometry.farRank[turn] && isPawn && !(part & CARRIED);
  let count = start;

  if (cells[ahead] === 0) {
    if (promotes || !(part & FORCING)) count = addPushes(position, out, count, base, part);
  } else {
    const flag = meeting(cells[ahead]!, turn, part & attacksAhead ? part : part | cannotAttack);
    if (flag) out[count++] = base | (ahead << 8) | flag;
  }

  if (!(part & cannotAttack)) {
    for (let to = ahead - 1; to <= ahead + 1; to += 2) {
      if ((cells[to]! & BORDER) === (turn ^ BORDER)) out[count++] = base | (to << 8) | CAPTURE;
      else if (to === position.enPassant && isPawn) out[count++] = base | (to << 8) | CAPTURE | EN_PASSANT;
    }
  }
  return promotes ? promote(position, out, start, count) : count;
}

function addPartMoves(
  position: Position,
  out: Int32Array,
  count: number,
  base: number,
  part: number,
): number {
  if (part & frozen) return count;
  const role = part & ROLE_MASK;
  // Half of all pieces are plain pawns, so they skip the tables.
  if (role === PAWN && !(part & leapsAsKnight)) return addPawnMoves(position, out, count, base, part);
  const powers = POWERS[role]!;
  const moving = part | INBORN[role]!;
  if (part & leapsAsKnight && !(powers & POWERS[KNIGHT]!))
    count = addLeaps(position, out, count, base, moving, KNIGHT);
  if (powers & MARCHES) return addPawnMoves(position, out, count, base, moving);
  if (powers & (STRAIGHT | DIAGONAL)) count = addSlides(position, out, count, base, moving);
  return powers > MARCHES ? addLeaps(position, out, count, base, moving, role) : count;
}

/** Keeps one whole move for each target (en passant apart), and promotes a carried pawn. */
function settleWholeMoves(
  position: Position,
  out: Int32Array,
  start: number,
  end: number,
  carriesPawn: boolean,
) {
  const farRank = position.geometry.farRank[position.turn];
  let count = start;
  for (let n = start; n < end; n++) {
    const move = out[n]!;
    const to = targetOf(move);
    if (!(move & EN_PASSANT)) {
      if (reached[to]) continue;
      reached[to] = 1;
    }
    out[count++] = carriesPawn && rankAt(to) === farRank ? move | QUEENS : move;
  }
  for (let n = start; n < count; n++) reached[targetOf(out[n]!)] = 0;
  return count;
}

function addPairMoves(
  position: Position,
  out: Int32Array,
  start: number,
  from: number,
  cell: number,
  only: number,
) {
  const first = firstPart(cell);
  const second = secondPart(cell);
  const alike = (first & ROLE_MASK) === (second & ROLE_MASK);
  const carriesPawn = (second & ROLE_MASK) === PAWN;
  const shared = ((first | second) & TRAIT_MASK) | neverCombines | CARRIED | (carriesPawn ? 0 : only);
  let count = addPartMoves(position, out, start, from, first | shared);
  if (!alike) count = addPartMoves(position, out, count, from, second | shared);
  count = settleWholeMoves(position, out, start, count, carriesPawn);
  if (!alike) count = addPartMoves(position, out, count, from | FIRST_SPLITS, first | only);
  return addPartMoves(position, out, count, from | SECOND_SPLITS, second | only);
}

function addMoves(position: Position, out: Int32Array, start: number, only: number): number {
  const { cells, turn, kings } = position;
  if (kings[1] === 0 || kings[2] === 0 || position.goalWinner()) return start;
  const { squares } = position.geometry;
  const traits = (position.variant.pairs ? 0 : neverCombines) | only;
  let count = start;
  for (let n = 0; n < squares.length; n++) {
    const from = squares[n]!;
    const cell = cells[from]!;
    if (!(cell & turn)) continue;
    count = secondPart(cell)
      ? addPairMoves(position, out, count, from, cell, only)
      : addPartMoves(position, out, count, from, firstPart(cell) | traits);
  }
  return count;
}

/** Writes the moves of the side on turn from `out[start]`, and returns their end. Check and castling are left out. */
export const generateMoves = (position: Position, out: Int32Array, start: number): number =>
  addMoves(position, out, start, 0);

/** The same, but faster, as it leaves out most of the moves that neither capture nor promote. */
export const generateForcingMoves = (position: Position, out: Int32Array, start: number): number =>
  addMoves(position, out, start, FORCING);
