import { opposite, ROLES } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { buriedTarget, isLone, isOfficer, ownPieces, pieceTarget } from '../targets.js';

export const ransom: CardDefinition = {
  id: 'ransom',
  kind: 'action',
  emblem: 'M9 7L7 2h10l-2 5zM9 7C1 13 2 22 8 22h8c6 0 7-9-1-15M12 12v6',
  worth: 200,
  limit: 1,
  aim: {
    prompts: ['returning-piece', 'sacrifice'],
    obstacle: { code: 'none-to-ransom' },
    plays(sight) {
      const prices = ownPieces(sight).filter((piece) => isLone(piece, 'rook', 'bishop', 'knight', 'pikeman'));
      return ROLES.filter(
        (role) => isOfficer(role) && sight.view.graveyards[sight.color].includes(role),
      ).flatMap((role) =>
        prices
          .filter((piece) => !isLone(piece, role))
          .map((piece) => [buriedTarget(role), pieceTarget(piece)]),
      );
    },
  },
  play(draft, [returning, price]) {
    draft.destroy(draft.pieceOn(price));
    if (returning?.kind === 'buried') draft.revive(returning.role, price);
    draft.draw(opposite(draft.color), 1);
  },
};
