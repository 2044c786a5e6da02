import { PIECES, type PieceRow } from '../pieces.js';
import { ROLES, type Role } from '../vocabulary.js';
import { ROLE_MASK } from './cell.js';

// The table of pieces as flat arrays by role code, which is how generation and search read it.

export const UP = 16;
/** Four straight directions, then four diagonal ones. */
export const DIRECTIONS = Int8Array.of(UP, -UP, 1, -1, UP + 1, UP - 1, -UP + 1, -UP - 1);

// A power is one way of attacking. Each shape of leap has a bit of its own above these.
export const STRAIGHT = 1;
export const DIAGONAL = 2;
export const MARCHES = 4;

type Leap = readonly [number, number];

export function leapPower([one, other]: Leap): number {
  const long = Math.max(one, other);
  return MARCHES << ((long * (long + 1)) / 2 + Math.min(one, other));
}

export function leapSteps([one, other]: Leap): number[] {
  const [long, short] = [Math.max(one, other), Math.min(one, other)];
  if (short === 0) return [long * UP, -long * UP, long, -long];
  const ahead = [long * UP + short, long * UP - short, short * UP + long, short * UP - long];
  return [...new Set([...ahead, ...ahead.map((step) => -step).reverse()])];
}

const LINES = {
  straight: { power: STRAIGHT, steps: leapSteps([1, 0]) },
  diagonal: { power: DIAGONAL, steps: leapSteps([1, 1]) },
};

const powersIn = ({ slides = [], leaps = [], marches }: PieceRow): number =>
  [...slides.map((line) => LINES[line].power), ...leaps.map(leapPower)].reduce(
    (all, power) => all | power,
    marches ? MARCHES : 0,
  );

const slidesIn = ({ slides = [] }: PieceRow): number[] => slides.flatMap((line) => LINES[line].steps);
const stepsIn = (row: PieceRow): number[] => [...slidesIn(row), ...(row.leaps ?? []).flatMap(leapSteps)];

/** One number for each piece, by role code. */
export function byCode(numberOf: (row: PieceRow, role: Role) => number): Int32Array {
  const numbers = new Int32Array(ROLE_MASK + 1);
  for (const role of ROLES) numbers[PIECES[role].code] = numberOf(PIECES[role], role);
  return numbers;
}

export const POWERS = byCode(powersIn);

/** Every piece's steps. From its `FIRST_SLIDE` they repeat, and from its `FIRST_LEAP` to its `STEPS_END` they do not. */
export const STEPS = Int8Array.from(ROLES.flatMap((role) => stepsIn(PIECES[role])));
export const FIRST_SLIDE = byCode(
  (_, role) => ROLES.slice(0, ROLES.indexOf(role)).flatMap((earlier) => stepsIn(PIECES[earlier])).length,
);
export const FIRST_LEAP = byCode((row) => FIRST_SLIDE[row.code]! + slidesIn(row).length);
export const STEPS_END = byCode((row) => FIRST_SLIDE[row.code]! + stepsIn(row).length);

/** The leaps by which these pieces attack from beyond the next square, as steps and their powers. */
export function farLeapsOf(roles: readonly Role[]): { leapSteps: Int8Array; leapPowers: Int32Array } {
  const leaps = roles.flatMap((role) => PIECES[role].leaps ?? []).filter((leap) => Math.max(...leap) > 1);
  const powers = new Map(leaps.flatMap((leap) => leapSteps(leap).map((step) => [step, leapPower(leap)])));
  return { leapSteps: Int8Array.from(powers.keys()), leapPowers: Int32Array.from(powers.values()) };
}
