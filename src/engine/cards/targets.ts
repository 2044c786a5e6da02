import { squaresOf } from '../board/geometry.js';
import { pieceName } from '../pairs.js';
import type { Target } from '../state/action.js';
import { isKing, type Piece, pieceOn, rolesIn } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import { type Color, ROLE_LETTERS, type Role, rankOf, type Square } from '../vocabulary.js';
import type { Aim, Effect, Sight } from './card.js';

/** A rank counted from this player's own edge, from 0. */
export const depthOf = (variant: Variant, color: Color, square: Square): number =>
  color === 'white' ? rankOf(square) : variant.ranks - 1 - rankOf(square);

const ZONES = {
  'pawn rank': (depth: number, variant: Variant) => depth === variant.pawnRank,
  'spawning area': (depth: number, variant: Variant) => depth < variant.pawnRank,
  half: (depth: number, variant: Variant) => depth < variant.ranks / 2,
};
type Zone = keyof typeof ZONES;

export const isInZone = ({ variant, color }: Sight, zone: Zone, square: Square): boolean =>
  ZONES[zone](depthOf(variant, color, square), variant);

export const freeSquares = (sight: Sight, zone: Zone): Target[] =>
  squaresOf(sight.variant)
    .filter((square) => isInZone(sight, zone, square) && !pieceOn(sight.view, square))
    .map((square) => ({ key: square, label: square, square }));

export const onFreeSquare = (zone: Zone): Aim => ({
  prompts: ['Where?'],
  obstacle: `your ${zone} has no free square`,
  plays: (sight) => freeSquares(sight, zone).map((square) => [square]),
});

export const pieceTarget = (piece: Piece): Target => ({
  key: piece.square,
  label: `the ${pieceName(rolesIn(piece))} on ${piece.square}`,
  square: piece.square,
});

export function partTarget(piece: Piece, part: number): Target {
  const whole = pieceTarget(piece);
  const role = piece.parts[part]?.role;
  if (piece.parts.length === 1 || !role) return { ...whole, part };
  const elder = part === 0 && piece.parts[1]?.role === role;
  return {
    key: `${piece.square}.${ROLE_LETTERS[role]}${elder ? 1 : ''}`,
    label: `the ${elder ? 'first ' : ''}${role} in ${whole.label}`,
    square: piece.square,
    part,
  };
}

/** For a card that needs no target. */
export const whenever = (possible: (sight: Sight) => boolean = () => true, obstacle = ''): Aim => ({
  prompts: [],
  obstacle,
  plays: (sight) => (possible(sight) ? [[]] : []),
});

export interface Bearers {
  enemy?: true;
  /** Kings are left out unless this is set. */
  kings?: true;
  roles?: Role[];
  where?(piece: Piece, sight: Sight): boolean;
  obstacle: string;
}

function bearersOf(sight: Sight, { enemy, kings, roles, where }: Bearers): Target[][] {
  return sight.view.pieces
    .filter((piece) => (piece.color !== sight.color) === Boolean(enemy) && (kings || !isKing(piece)))
    .filter((piece) => where?.(piece, sight) ?? true)
    .flatMap((piece) =>
      piece.parts.flatMap(({ role, equips }, index) => {
        const hasLaterTwin = piece.parts[index + 1]?.role === role;
        const fits = (roles?.includes(role) ?? true) && !equips?.some(({ id }) => id === sight.card);
        return fits && !hasLaterTwin ? [[partTarget(piece, index)]] : [];
      }),
    );
}

/** The effect of an equip: it goes on one of `bearers`, which then does `what`. */
export const equipping = (bearers: Bearers, what: string): Effect => ({
  aim: {
    prompts: ['On which piece?'],
    obstacle: bearers.obstacle,
    plays: (sight) => bearersOf(sight, bearers),
  },
  play(draft, [target], card) {
    const part = draft.pieceOn(target).parts[target?.part ?? 0];
    if (part) part.equips = [...(part.equips ?? []), card];
    return `${target?.label} ${what.replace('{n}', String(draft.powerOf(card.id)))}`;
  },
});

/** The effect of a field card: it stays face up. */
export const fielding = (words: string): Effect => ({
  aim: whenever(
    ({ view, color, card }) => !view.fields[color].some(({ id }) => id === card),
    'you already control a copy',
  ),
  play(draft, _, card) {
    draft.table.fields[draft.color].push(card);
    return words.replace('{n}', String(draft.powerOf(card.id)));
  },
});
