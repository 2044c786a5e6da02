import { powersOf } from '../../engine/board/attacks.js';
import { BORDER } from '../../engine/board/cell.js';
import {
  CASTLE,
  EN_PASSANT,
  originOf,
  promotionOf,
  SPLITS,
  targetOf,
  travellerOf,
} from '../../engine/board/move.js';
import { DIAGONAL, leapPower, MARCHES, STRAIGHT, UP } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';

// Looking all round a king is slow, and most moves have nothing to do with one. These say when to look.

/** On a grid twice as wide, every way from one square to another has a number of its own. */
const wayOf = (from: number, to: number): number => 512 + to + (to & 0xf0) - from - (from & 0xf0);

/** By way: the step that leads along it, if it is a line, and the powers that attack along it. */
const STEPS = new Int8Array(1024);
const ATTACKS = new Int32Array(1024);
for (let ranks = -15; ranks <= 15; ranks++) {
  for (let files = -15; files <= 15; files++) {
    const way = 512 + 32 * ranks + files;
    const [up, across] = [Math.abs(ranks), Math.abs(files)];
    if (up <= 4 && across <= 4) ATTACKS[way] = leapPower([up, across]) | (up * across === 1 ? MARCHES : 0);
    if (up * across > 0 && up !== across) continue;
    STEPS[way] = Math.sign(ranks) * UP + Math.sign(files);
    ATTACKS[way]! |= up === across ? DIAGONAL : STRAIGHT;
  }
}
const SLIDES = STRAIGHT | DIAGONAL;

/** Whether the piece on `from` alone shields `side`'s king from a slider. */
function shields({ cells, kings }: Position, from: number, side: number): boolean {
  const way = wayOf(kings[side]!, from);
  const step = STEPS[way]!;
  if (step === 0) return false;
  let at = kings[side]! + step;
  while (cells[at] === 0 || at === from) at += step;
  const cell = cells[at]!;
  const isBeyond = (at - from) * step > 0;
  return isBeyond && (cell & BORDER) === (side ^ BORDER) && (powersOf(cell) & ATTACKS[way]! & SLIDES) !== 0;
}

/** Before a move is made. It is true of every check, and of few other moves. */
export function mayCheck(position: Position, move: number): boolean {
  if (move & (CASTLE | EN_PASSANT) || promotionOf(move)) return true;
  const { cells, kings, turn } = position;
  const from = originOf(move);
  const to = targetOf(move);
  const king = kings[turn ^ BORDER]!;
  const way = wayOf(king, to);
  const powers = powersOf(travellerOf(cells[from]!, move)) & ATTACKS[way]!;
  if (powers & ~SLIDES) return true;
  if (powers) {
    const step = STEPS[way]!;
    let at = king + step;
    while (at !== to && cells[at] === 0) at += step;
    if (at === to || at === from) return true;
  }
  return !(move & SPLITS) && shields(position, from, turn ^ BORDER);
}

/** Before a move is made, out of check. It is true of every move that leaves its own king in check. */
export function mayExposeKing(position: Position, move: number): boolean {
  const { kings, turn } = position;
  const from = originOf(move);
  return from === kings[turn] || (move & EN_PASSANT) !== 0 || shields(position, from, turn);
}
