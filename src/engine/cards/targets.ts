import { squaresOf } from '../board/geometry.js';
import type { Bearers, Target, Zone } from '../state/action.js';
import { isKing, type Part, type Piece, pieceOn, refTo, type Table } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import {
  COLORS,
  type Color,
  fileOf,
  isToken,
  ROLE_LETTERS,
  type Role,
  rankOf,
  type Square,
} from '../vocabulary.js';
import type { Aim, Effect, Sight } from './card.js';

/** A rank counted from this player's own edge, from 0. */
export const depthOf = (variant: Variant, color: Color, square: Square): number =>
  color === 'white' ? rankOf(square) : variant.ranks - 1 - rankOf(square);

const ZONES: Record<Zone, (depth: number, variant: Variant) => boolean> = {
  'pawn-rank': (depth, variant) => depth === variant.pawnRank,
  'spawning-area': (depth, variant) => depth < variant.pawnRank,
  half: (depth, variant) => depth < variant.ranks / 2,
};

export const isInZone = ({ variant, color }: Sight, zone: Zone, square: Square): boolean =>
  ZONES[zone](depthOf(variant, color, square), variant);

/** How far apart two squares are, across and up. */
const gapsBetween = (one: Square, other: Square): [number, number] => [
  Math.abs(fileOf(one) - fileOf(other)),
  Math.abs(rankOf(one) - rankOf(other)),
];

/** In a king's steps. */
export const stepsBetween = (one: Square, other: Square): number => Math.max(...gapsBetween(one, other));

export const shareAnEdge = (one: Square, other: Square): boolean =>
  gapsBetween(one, other).reduce((across, up) => across + up) === 1;

export const isOfficer = (role: Role): boolean => role !== 'king' && role !== 'pawn' && !isToken(role);

export const ownPieces = ({ view, color }: Sight): Piece[] =>
  view.pieces.filter((piece) => piece.color === color);

/** The player's pieces that hold no king, pawn or token. */
export const ownOfficers = (sight: Sight): Piece[] =>
  ownPieces(sight).filter(({ parts }) => parts.every(({ role }) => isOfficer(role)));

/** Whether a piece is no pair, and has one of these roles. */
export const isLone = ({ parts }: Piece, ...roles: Role[]): boolean =>
  parts.length === 1 && parts.every(({ role }) => roles.includes(role));

export const buriedTarget = (role: Role): Target => ({ kind: 'buried', key: role, square: null, role });

export const squareTarget = (square: Square): Target => ({ kind: 'square', key: square, square });

export const freeSquares = (sight: Sight, zone: Zone): Target[] =>
  squaresOf(sight.variant)
    .filter((square) => isInZone(sight, zone, square) && !pieceOn(sight.view, square))
    .map(squareTarget);

export const onFreeSquare = (zone: Zone): Aim => ({
  prompts: ['square'],
  obstacle: { code: 'no-free-square', zone },
  plays: (sight) => freeSquares(sight, zone).map((square) => [square]),
});

export const pieceTarget = (piece: Piece): Target => ({
  kind: 'piece',
  key: piece.square,
  square: piece.square,
  piece: refTo(piece),
});

function partTarget(bearer: Piece, part: number): Extract<Target, { kind: 'part' }> {
  const piece = refTo(bearer);
  const { roles, square } = piece;
  const role = roles[part];
  const elder = part === 0 && roles[1] === role;
  const key = roles.length === 1 || !role ? square : `${square}.${ROLE_LETTERS[role]}${elder ? 1 : ''}`;
  return { kind: 'part', key, square, piece, part };
}

/** Of two like parts, only the one that arrived last can be chosen. */
export const partsToAimAt = (piece: Piece, fits: (part: Part) => boolean): Target[] =>
  piece.parts.flatMap((part, index) =>
    fits(part) && piece.parts[index + 1]?.role !== part.role ? partTarget(piece, index) : [],
  );

export const equipsOn = (pieces: Piece[]): Target[] =>
  pieces.flatMap((piece) =>
    piece.parts.flatMap(({ equips = [] }, part) => {
      const bearer = partTarget(piece, part);
      return equips.map(({ id }) => ({
        ...bearer,
        kind: 'equip' as const,
        key: `${bearer.key}.${id}`,
        card: id,
      }));
    }),
  );

/** Those that no king carries. */
export const equipsOnPieces = ({ pieces }: Table): Target[] =>
  equipsOn(pieces.filter((piece) => !isKing(piece)));

export const fieldsIn = ({ fields }: Table): Target[] =>
  COLORS.flatMap((color) =>
    fields[color].map(({ id }) => ({
      kind: 'field' as const,
      key: `${color}.${id}`,
      square: null,
      card: id,
      color,
    })),
  );

/** For a card that needs no target. */
export const whenever = (
  possible: (sight: Sight) => boolean = () => true,
  obstacle: Aim['obstacle'] = { code: 'no-target' },
): Aim => ({
  prompts: [],
  obstacle,
  plays: (sight) => (possible(sight) ? [[]] : []),
});

function bearersOf(sight: Sight, { enemy, kings, roles, loneIn }: Bearers): Target[][] {
  return sight.view.pieces
    .filter((piece) => (piece.color !== sight.color) === Boolean(enemy) && (kings || !isKing(piece)))
    .filter(({ parts, square }) => !loneIn || (parts.length === 1 && isInZone(sight, loneIn, square)))
    .flatMap((piece) =>
      partsToAimAt(
        piece,
        ({ role, equips }) => (roles?.includes(role) ?? true) && !equips?.some(({ id }) => id === sight.card),
      ),
    )
    .map((target) => [target]);
}

/** The effect of an equip: it goes on one of `bearers`. */
export const equipping = (bearers: Bearers = {}): Effect => ({
  aim: {
    prompts: ['bearer'],
    obstacle: { code: 'no-bearer', bearers },
    plays: (sight) => bearersOf(sight, bearers),
  },
  play: (draft, [target], card) => draft.equip(card, target),
});

/** The effect of a field card: it stays face up. */
export const fielding: Effect = {
  aim: whenever(({ view, color, card }) => !view.fields[color].some(({ id }) => id === card), {
    code: 'copy-on-field',
  }),
  play: (draft, _, card) => draft.field(card),
};
