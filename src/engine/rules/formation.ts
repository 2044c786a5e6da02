import { isDark, squaresOf } from '../board/geometry.js';
import { depthOf } from '../cards/targets.js';
import type { Dice } from '../dice/stream.js';
import type { Placement } from '../state/action.js';
import type { Piece } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import {
  bySquare,
  type Color,
  fileOf,
  makeSquare,
  ROLE_LETTERS,
  type Role,
  roleOfLetter,
  type Square,
} from '../vocabulary.js';

// A formation is the spawning area from the back rank forward, each rank from file a, with dots for
// empty squares: `RNMBQKBMNR/..........`. It is the same text for either colour.

export const isPlaceable = (role: Role): boolean => role !== 'king' && role !== 'queen' && role !== 'pawn';

export const squareFor = (variant: Variant, color: Color, file: number, depth: number): Square =>
  makeSquare(file, color === 'white' ? depth : variant.ranks - 1 - depth);

export const placementsOf = (variant: Variant, color: Color, rows: string[]): Placement[] =>
  rows.flatMap((row, depth) =>
    [...row].flatMap((letter, file) => {
      const role = roleOfLetter(letter);
      return role ? { role, square: squareFor(variant, color, file, depth) } : [];
    }),
  );

export const standardPlacements = (variant: Variant, color: Color): Placement[] =>
  placementsOf(variant, color, [/\/([A-Z]+) /.exec(variant.startFen)?.[1] ?? '']);

export const fixedPlacements = (variant: Variant, color: Color): Placement[] =>
  standardPlacements(variant, color).filter(({ role }) => !isPlaceable(role));

/** The roles that a player places, like ones together. */
export const rolesToPlace = (variant: Variant): Role[] =>
  variant.roles
    .filter(isPlaceable)
    .flatMap((role) =>
      standardPlacements(variant, 'white').flatMap((each) => (each.role === role ? role : [])),
    );

export function makeFormation(variant: Variant, color: Color, placed: Placement[]): string {
  const all = [...fixedPlacements(variant, color), ...placed];
  const letterAt = (square: Square) => {
    const role = all.find((placement) => placement.square === square)?.role;
    return role ? ROLE_LETTERS[role] : '.';
  };
  return Array.from({ length: variant.pawnRank }, (_, depth) =>
    Array.from({ length: variant.files }, (_, file) => letterAt(squareFor(variant, color, file, depth))).join(
      '',
    ),
  ).join('/');
}

export const standardFormation = (variant: Variant): string =>
  makeFormation(variant, 'white', standardPlacements(variant, 'white'));

/** The placed pieces of a formation. The king, queen and pawns are on the table from the start. */
export const armyOf = (variant: Variant, color: Color, formation: string): Piece[] =>
  placementsOf(variant, color, formation.split('/'))
    .filter(({ role }) => isPlaceable(role))
    .map(({ role, square }) => ({ square, color, parts: [{ role }] }));

/** Where a piece of this role may go, after those already placed. */
function squaresOpenTo(variant: Variant, color: Color, placed: Placement[], role: Role): Square[] {
  const all = [...fixedPlacements(variant, color), ...placed];
  const clashes = (square: Square) =>
    all.some(
      (other) => other.square === square || (other.role === role && isDark(other.square) === isDark(square)),
    );
  return squaresOf(variant)
    .filter((square) => depthOf(variant, color, square) < variant.pawnRank && !clashes(square))
    .sort((a, b) => depthOf(variant, color, a) - depthOf(variant, color, b) || fileOf(a) - fileOf(b));
}

export function randomFormation(variant: Variant, dice: Pick<Dice, 'pick'>): string {
  const placed: Placement[] = [];
  for (const role of rolesToPlace(variant)) {
    const open = squaresOpenTo(variant, 'white', placed, role);
    placed.push({ role, square: open[dice.pick(open.length)] ?? '' });
  }
  return makeFormation(variant, 'white', placed);
}

/** The pieces of a formation that a player places, from file a. */
export const placedIn = (variant: Variant, color: Color, formation: string): Placement[] =>
  placementsOf(variant, color, formation.split('/'))
    .filter(({ role }) => isPlaceable(role))
    .sort((a, b) => bySquare(a.square, b.square));

export interface Rearrangement {
  to: Square;
  /** What stood there, and takes the square that is left. */
  swapped: Role | undefined;
  formation: string;
}

/** Where one placed piece can go. It stays on its colour of square, as its twin stands on the other. */
export function rearrangements(
  variant: Variant,
  color: Color,
  formation: string,
  from: Square,
): Rearrangement[] {
  const placed = placedIn(variant, color, formation);
  const lifted = placed.find(({ square }) => square === from);
  if (!lifted) return [];
  const fixed = fixedPlacements(variant, color).map(({ square }) => square);
  return squaresOf(variant)
    .filter((square) => depthOf(variant, color, square) < variant.pawnRank && isDark(square) === isDark(from))
    .filter((square) => square !== from && !fixed.includes(square))
    .sort(bySquare)
    .map((to) => {
      const other = placed.find(({ square }) => square === to);
      const after = placed.map((each) =>
        each === lifted ? { ...each, square: to } : each === other ? { ...each, square: from } : each,
      );
      return { to, swapped: other?.role, formation: makeFormation(variant, color, after) };
    });
}
