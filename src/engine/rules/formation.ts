import { isDark, isOnBoard, squaresOf } from '../board/geometry.js';
import { depthOf } from '../cards/targets.js';
import type { Dice } from '../dice/stream.js';
import type { Piece } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import {
  accept,
  type Color,
  counted,
  fileOf,
  makeSquare,
  quoted,
  type Result,
  ROLE_LETTERS,
  type Role,
  refuse,
  roleOfLetter,
  type Square,
} from '../vocabulary.js';

// A formation is the spawning area from the back rank forward, each rank from file a, with dots for
// empty squares: `RNMBQKBMNR/..........`. It is the same text for either colour.

export interface Placement {
  role: Role;
  square: Square;
}

const MAX_LENGTH = 200;

export const isPlaceable = (role: Role): boolean => role !== 'king' && role !== 'queen' && role !== 'pawn';

const squareFor = (variant: Variant, color: Color, file: number, depth: number): Square =>
  makeSquare(file, color === 'white' ? depth : variant.ranks - 1 - depth);

const placementsOf = (variant: Variant, color: Color, rows: string[]): Placement[] =>
  rows.flatMap((row, depth) =>
    [...row].flatMap((letter, file) => {
      const role = roleOfLetter(letter);
      return role ? { role, square: squareFor(variant, color, file, depth) } : [];
    }),
  );

const standardPlacements = (variant: Variant, color: Color): Placement[] =>
  placementsOf(variant, color, [/\/([A-Z]+) /.exec(variant.startFen)?.[1] ?? '']);

const fixedPlacements = (variant: Variant, color: Color): Placement[] =>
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
export function squaresOpenTo(variant: Variant, color: Color, placed: Placement[], role: Role): Square[] {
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

function readPlacements(variant: Variant, color: Color, text: string): Result<Placement[]> {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  if (words.length > 0 && words.every((word) => /^[KQRBNM]@?[A-Z]\d\d?$/.test(word))) {
    return accept(
      words.map((word) => ({
        role: roleOfLetter(word.charAt(0)) ?? 'king',
        square: word.slice(1).replace('@', '').toLowerCase(),
      })),
    );
  }
  if (text.length > MAX_LENGTH || !/^[KQRBNM\d\s.…/_-]+$/.test(text)) {
    const example = standardFormation(variant).split('/')[0];
    return refuse(
      `${quoted(text)} is not a formation; write your back rank like ${example}, or pieces and squares like Ra1 Nb2`,
    );
  }
  const rows = text
    .replace(/\s/g, '')
    .replace(/…/g, '...')
    .replace(/10|\d/g, (gap) => '.'.repeat(Number(gap)))
    .split('/');
  if (rows.length > variant.pawnRank)
    return refuse(`your spawning area has only ${counted(variant.pawnRank, 'rank')}`);
  const uneven = rows.find((row) => row.length !== variant.files);
  if (uneven !== undefined)
    return refuse(`a rank has ${variant.files} squares, not ${uneven.length}; write a dot for an empty one`);
  return accept(placementsOf(variant, color, rows));
}

function faultOf(
  variant: Variant,
  color: Color,
  { role, square }: Placement,
  placed: Placement[],
): string | null {
  if (!isOnBoard(variant, square) || depthOf(variant, color, square) >= variant.pawnRank) {
    const [back, front] = [0, variant.pawnRank - 1].map((depth) =>
      squareFor(variant, color, 0, depth).slice(1),
    );
    return `${square} is outside your spawning area, which is ranks ${back} to ${front}`;
  }
  const fixed = fixedPlacements(variant, color);
  const home = fixed.find((each) => each.role === role)?.square;
  if (home) return home === square ? null : `your ${role} must stand on ${home}`;
  const occupant = [...fixed, ...placed].find((other) => other.square === square);
  if (occupant) return `${square} already holds your ${occupant.role}`;
  const twin = placed.find((other) => other.role === role && isDark(other.square) === isDark(square));
  return twin
    ? `the ${role} on ${twin.square} and the ${role} on ${square} stand on the same colour; move one of them`
    : null;
}

/** Reads a back rank, both ranks, or pieces with their squares. Returns the formation in its one form. */
export function parseFormation(variant: Variant, color: Color, text: string): Result<string> {
  const read = readPlacements(
    variant,
    color,
    text
      .slice(0, MAX_LENGTH + 1)
      .trim()
      .toUpperCase(),
  );
  if (!read.ok) return read;
  const wanted = rolesToPlace(variant);
  for (const role of new Set(wanted)) {
    const count = read.value.filter((each) => each.role === role).length;
    const needed = wanted.filter((each) => each === role).length;
    if (count !== needed)
      return refuse(`an army has ${needed} of the ${role} (${ROLE_LETTERS[role]}), and this has ${count}`);
  }
  for (const [index, placement] of read.value.entries()) {
    const fault = faultOf(variant, color, placement, read.value.slice(0, index));
    if (fault) return refuse(fault);
  }
  return accept(makeFormation(variant, color, read.value));
}
