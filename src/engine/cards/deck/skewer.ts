import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { isLone, ownPieces, pieceTarget, stepsBetween } from '../targets.js';

export const skewer: CardDefinition = {
  id: 'skewer',
  kind: 'action',
  emblem: 'M2 22L22 2M15 2h7v7M9 8l7 7M4.5 12.5l7 7',
  worth: 180,
  limit: 1,
  aim: {
    prompts: ['sacrifice', 'victim'],
    obstacle: { code: 'none-near-pikeman' },
    plays(sight) {
      const enemies = sight.view.pieces.filter((piece) => piece.color !== sight.color && !isKing(piece));
      return ownPieces(sight)
        .filter((piece) => isLone(piece, 'pikeman'))
        .flatMap((pikeman) =>
          enemies
            .filter(({ square }) => stepsBetween(square, pikeman.square) <= 2)
            .map((victim) => [pieceTarget(pikeman), pieceTarget(victim)]),
        );
    },
  },
  play(draft, targets) {
    for (const target of targets) draft.destroy(draft.pieceOn(target));
  },
};
