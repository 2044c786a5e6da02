import {
  BISHOP,
  BORDER,
  firstPart,
  firstRole,
  KING,
  KNIGHT,
  MILITIA,
  PAWN,
  PIKEMAN,
  QUEEN,
  ROLE_MASK,
  ROOK,
  roleCode,
  secondPart,
  TRAIT_MASK,
  TRAITS,
} from './cell.js';
import { DIRECTIONS, forwardOf, GRID, KNIGHT_LEAPS, PIKEMAN_LEAPS, rankAt } from './geometry.js';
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
import type { Position } from './position.js';

const { leapsAsKnight, cannotAttack, neverCombines, attacksAhead, frozen } = TRAITS;
/** Not a card's trait: set on the pawn of a pair that moves whole, which promotes with no choice. */
const CARRIED = 1 << 15;
const QUEENS = QUEEN << PROMOTION_SHIFT;

const reached = new Uint8Array(GRID);

function acceptsPartner(cell: number): boolean {
  const role = firstRole(cell);
  return role > KING && role <= PAWN && secondPart(cell) === 0 && !(firstPart(cell) & neverCombines);
}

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
  leaps: Int8Array,
) {
  const { cells, turn } = position;
  for (let n = 0; n < 8; n++) {
    const to = (base & 255) + leaps[n]!;
    const cell = cells[to]!;
    const flag = cell === 0 ? 0 : meeting(cell, turn, part);
    if (cell === 0 || flag) out[count++] = base | (to << 8) | flag;
  }
  return count;
}

function addSlides(position: Position, out: Int32Array, count: number, base: number, part: number) {
  const { cells, turn } = position;
  const role = part & ROLE_MASK;
  for (let n = role === BISHOP ? 4 : 0, end = role === ROOK ? 4 : 8; n < end; n++) {
    const step = DIRECTIONS[n]!;
    let to = (base & 255) + step;
    for (; cells[to] === 0; to += step) out[count++] = base | (to << 8);
    const flag = meeting(cells[to]!, turn, part);
    if (flag) out[count++] = base | (to << 8) | flag;
  }
  return count;
}

/** Turns the moves from `start` on, which all reach the far rank, into promotions. */
function promote(position: Position, out: Int32Array, start: number, end: number) {
  let count = end;
  for (let n = start; n < end; n++) {
    const move = out[n]!;
    out[n] = move | QUEENS;
    if (move & COMBINE) continue;
    for (const role of position.variant.promotions) {
      if (role !== 'queen') out[count++] = move | (roleCode(role) << PROMOTION_SHIFT);
    }
  }
  return count;
}

function addPawnMoves(position: Position, out: Int32Array, start: number, base: number, part: number) {
  const { cells, turn, geometry } = position;
  const from = base & 255;
  const forward = forwardOf(turn);
  const ahead = from + forward;
  const isPawn = (part & ROLE_MASK) === PAWN;
  let count = start;

  if (cells[ahead] === 0) {
    out[count++] = base | (ahead << 8);
    if (isPawn && rankAt(from) === geometry.pawnRank[turn]) {
      const to = ahead + forward;
      if (cells[to] === 0) {
        const exposed = !(part & CARRIED) || firstRole(cells[from]!) === PAWN;
        out[count++] = base | (to << 8) | (exposed ? DOUBLE_STEP : 0);
      } else if (meeting(cells[to]!, turn, part) === COMBINE) out[count++] = base | (to << 8) | COMBINE;
    }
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
  const promotes = rankAt(ahead) === geometry.farRank[turn] && isPawn && !(part & CARRIED);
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
  if (part & leapsAsKnight && role !== KNIGHT)
    count = addLeaps(position, out, count, base, part, KNIGHT_LEAPS);
  switch (role) {
    case PAWN:
      return addPawnMoves(position, out, count, base, part);
    case QUEEN:
    case ROOK:
    case BISHOP:
      return addSlides(position, out, count, base, part);
    case KNIGHT:
      return addLeaps(position, out, count, base, part, KNIGHT_LEAPS);
    case KING:
      return addLeaps(position, out, count, base, part | neverCombines, DIRECTIONS);
    case PIKEMAN:
      return addLeaps(position, out, count, base, part, PIKEMAN_LEAPS);
    case MILITIA:
      return addPawnMoves(position, out, count, base, part | neverCombines);
    default:
      return count;
  }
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

function addPairMoves(position: Position, out: Int32Array, start: number, from: number, cell: number) {
  const first = firstPart(cell);
  const second = secondPart(cell);
  const alike = (first & ROLE_MASK) === (second & ROLE_MASK);
  const shared = ((first | second) & TRAIT_MASK) | neverCombines | CARRIED;
  let count = addPartMoves(position, out, start, from, first | shared);
  if (!alike) count = addPartMoves(position, out, count, from, second | shared);
  count = settleWholeMoves(position, out, start, count, (second & ROLE_MASK) === PAWN);
  if (!alike) count = addPartMoves(position, out, count, from | FIRST_SPLITS, first);
  return addPartMoves(position, out, count, from | SECOND_SPLITS, second);
}

/** Writes the moves of the side on turn from `out[start]`, and returns their end. Check and castling are left out. */
export function generateMoves(position: Position, out: Int32Array, start: number): number {
  const { cells, turn, kings } = position;
  if (kings[1] === 0 || kings[2] === 0) return start;
  const { squares } = position.geometry;
  const variantTraits = position.variant.pairs ? 0 : neverCombines;
  let count = start;
  for (let n = 0; n < squares.length; n++) {
    const from = squares[n]!;
    const cell = cells[from]!;
    if (!(cell & turn)) continue;
    count = secondPart(cell)
      ? addPairMoves(position, out, count, from, cell)
      : addPartMoves(position, out, count, from, firstPart(cell) | variantTraits);
  }
  return count;
}
