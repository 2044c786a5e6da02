import { squaresOf } from '../board/geometry.js';
import type { Bearers, Target, Zone } from '../state/action.js';
import { isKing, type Piece, pieceOn, refTo } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import { type Color, ROLE_LETTERS, rankOf, type Square } from '../vocabulary.js';
import type { Aim, Effect, Sight } from './card.js';

/** A rank counted from this player's own edge, from 0. */
export const depthOf = (variant: Variant, color: Color, square: Square): number =>
  color === 'white' ? rankOf(square) : variant.ranks - 1 - rankOf(square);

const ZONES: Record<Zone, (depth: number, variant: Variant) => boolean> = {
  'pawn-rank': (depth, variant) => depth === variant.pawnRank,
  'spawning-area': (depth, variant) => depth < variant.pawnRank,
  half: (depth, variant) => depth < variant.ranks / 2,
};

const isInZone = ({ variant, color }: Sight, zone: Zone, square: Square): boolean =>
  ZONES[zone](depthOf(variant, color, square), variant);

export const freeSquares = (sight: Sight, zone: Zone): Target[] =>
  squaresOf(sight.variant)
    .filter((square) => isInZone(sight, zone, square) && !pieceOn(sight.view, square))
    .map((square) => ({ kind: 'square', key: square, square }));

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

export function partTarget(bearer: Piece, part: number): Extract<Target, { kind: 'part' }> {
  const piece = refTo(bearer);
  const { roles, square } = piece;
  const role = roles[part];
  const elder = part === 0 && roles[1] === role;
  const key = roles.length === 1 || !role ? square : `${square}.${ROLE_LETTERS[role]}${elder ? 1 : ''}`;
  return { kind: 'part', key, square, piece, part };
}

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
      piece.parts.flatMap(({ role, equips }, index) => {
        const hasLaterTwin = piece.parts[index + 1]?.role === role;
        const fits = (roles?.includes(role) ?? true) && !equips?.some(({ id }) => id === sight.card);
        return fits && !hasLaterTwin ? [[partTarget(piece, index)]] : [];
      }),
    );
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
