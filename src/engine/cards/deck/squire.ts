import { squaresOf } from '../../board/geometry.js';
import { isKing, pieceOn } from '../../state/table.js';
import { rankOf } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { isInZone, ownPieces, pieceTarget, squareTarget, stepsBetween } from '../targets.js';

export const squire: CardDefinition = {
  id: 'squire',
  kind: 'action',
  emblem: 'M6 6a3 3 0 106 0 3 3 0 10-6 0M7 9L4 21h10L11 9M19 7v6M16 10h6',
  worth: 110,
  limit: 3,
  aim: {
    prompts: ['returning-pawn-square'],
    obstacle: { code: 'no-place-for-pawn' },
    plays(sight) {
      const { view, variant, color } = sight;
      const own = ownPieces(sight);
      const king = own.find(isKing);
      if (!king || !view.graveyards[color].includes('pawn')) return [];
      const squares = squaresOf(variant)
        .filter((square) => stepsBetween(square, king.square) === 1 && !pieceOn(view, square))
        .filter((square) => rankOf(square) > 0 && rankOf(square) < variant.ranks - 1);
      const partners = own.filter(
        (piece) => sight.takesPartner(piece) && isInZone(sight, 'half', piece.square),
      );
      return [...squares.map(squareTarget), ...partners.map(pieceTarget)].map((target) => [target]);
    },
  },
  play: (draft, [target]) => draft.revive('pawn', target),
};
