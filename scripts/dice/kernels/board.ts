// AssemblyScript: how the kernel reads a position. Cells and parts are those of src/engine/board/cell.ts.
import {
  BOARD_AT,
  FACTS_AT,
  GEAR,
  GEAR_SIZE,
  KIND_SHIFT,
  KINDS_AT,
  MOST_FACTS,
  SETTING_AT,
} from '../../../src/computer/dice/addresses';

export const BORDER = 3;
export const PAWN = 7;
export const STRAIGHT = 1;
export const DIAGONAL = 2;
export const MARCHES = 4;
export const PAWN_BIT = 1 << KIND_SHIFT;

export function cellAt(square: i32): i32 {
  return load<i32>(square << 2, BOARD_AT);
}

export function ofRole(table: usize, role: i32): i32 {
  return load<i32>(table + (role << 2));
}

export function kindOf(cell: i32): i32 {
  return load<i32>(cell & 60, KINDS_AT);
}

export function setting(place: i32): i32 {
  return load<i16>(place << 1, SETTING_AT);
}

/** What equips let either part of a piece do. */
export function giftsOf(cell: i32): i32 {
  return setting(GEAR + ((cell >> 11) & 63) * GEAR_SIZE) | setting(GEAR + (cell >>> 26) * GEAR_SIZE);
}

/** `reach` is one side's. */
export function reachAt(reach: usize, square: i32): i32 {
  return load<i32>(reach + (square << 2));
}

export function forwardOf(side: i32): i32 {
  return 48 - 32 * side;
}

export function factsOf(side: i32): usize {
  return FACTS_AT + 2 * MOST_FACTS * (side - 1);
}

/** Writes a fact at a list's end, and returns the new end. */
export function note(end: usize, row: i32): usize {
  store<u16>(end, row);
  return end + 2;
}

/** The same, if `isSo`, with no branch to guess. */
export function noteIf(end: usize, row: i32, isSo: bool): usize {
  store<u16>(end, row);
  return end + 2 * i32(isSo);
}
