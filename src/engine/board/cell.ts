import { PIECES } from '../pieces.js';
import { type Color, ROLES, type Role } from '../vocabulary.js';

// A cell is one 32-bit number: the side (2 bits), then two parts of 15 bits each.
// A part is its role (4 bits), its traits (5 bits) and a tag (6 bits) that travels with it.

export const WHITE = 1;
export const BLACK = 2;
/** Both side bits at once mark the padding around the board. `side ^ BORDER` is the other side. */
export const BORDER = 3;

// The pieces that rules single out, and those that the evaluation is fitted to.
export const KING = PIECES.king.code;
export const QUEEN = PIECES.queen.code;
export const ROOK = PIECES.rook.code;
export const BISHOP = PIECES.bishop.code;
export const KNIGHT = PIECES.knight.code;
export const PAWN = PIECES.pawn.code;
export const ROLE_MASK = 15;

/** By role code, its place in `ROLES`. */
const PLACES = Int8Array.from({ length: ROLE_MASK + 1 }, (_, code) =>
  ROLES.findIndex((role) => PIECES[role].code === code),
);

/** What cards can change about the way a part moves. */
export const TRAITS = {
  leapsAsKnight: 1 << 4,
  cannotAttack: 1 << 5,
  neverCombines: 1 << 6,
  attacksAhead: 1 << 7,
  frozen: 1 << 8,
} as const;
export type Trait = keyof typeof TRAITS;
export const TRAIT_MASK = 31 << 4;

export const TAG_SHIFT = 9;
export const MAX_TAG = 63;

export const firstPart = (cell: number): number => (cell >> 2) & 0x7fff;
/** Zero unless the cell holds a pair. */
export const secondPart = (cell: number): number => cell >>> 17;
export const firstRole = (cell: number): number => (cell >> 2) & ROLE_MASK;
export const secondRole = (cell: number): number => (cell >> 17) & ROLE_MASK;
export const holdsRole = (cell: number, role: number): boolean =>
  firstRole(cell) === role || secondRole(cell) === role;

export const makeCell = (side: number, part: number): number => side | (part << 2);

/** Parts stand in written order. Of two like parts the later arrival is second, and is the one that splits. */
export const makePair = (side: number, resident: number, arrival: number): number =>
  PLACES[arrival & ROLE_MASK]! < PLACES[resident & ROLE_MASK]!
    ? side | (arrival << 2) | (resident << 17)
    : side | (resident << 2) | (arrival << 17);

export const sideOf = (color: Color): number => (color === 'white' ? WHITE : BLACK);
export const colorOf = (sideOrCell: number): Color => (sideOrCell & WHITE ? 'white' : 'black');
export const roleCode = (role: Role): number => PIECES[role].code;
export const roleOf = (part: number): Role => ROLES[PLACES[part & ROLE_MASK]!]!;

export const partsOf = (cell: number): number[] =>
  secondPart(cell) ? [firstPart(cell), secondPart(cell)] : [firstPart(cell)];
export const rolesOf = (cell: number): Role[] => partsOf(cell).map(roleOf);
