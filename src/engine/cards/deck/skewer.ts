import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { isLone, ownPieces, pieceTarget, stepsBetween } from '../targets.js';

export const skewer: CardDefinition = {
  id: 'skewer',
  name: 'Skewer',
  kind: 'action',
  text: 'Destroy your pikeman and an enemy piece within two squares of it.',
  emblem: 'M2 22L22 2M16 2h6v6M6 13a5 5 0 1010 0 5 5 0 10-10 0',
  worth: 180,
  limit: 2,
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
