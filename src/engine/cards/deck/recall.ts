import type { CardDefinition } from '../card.js';
import { freeSquares, ownOfficers, pieceTarget } from '../targets.js';

export const recall: CardDefinition = {
  id: 'recall',
  kind: 'action',
  emblem: 'M3 21V10l9-8 9 8v11zM12 9v8M8 13l4 4 4-4',
  worth: 70,
  limit: 2,
  aim: {
    prompts: ['traveller', 'square'],
    obstacle: { code: 'none-to-send', enemy: false },
    plays(sight) {
      const squares = freeSquares(sight, 'spawning-area');
      return ownOfficers(sight)
        .map(pieceTarget)
        .flatMap((piece) => squares.map((square) => [piece, square]));
    },
  },
  play: (draft, [piece, square]) => draft.send(draft.pieceOn(piece), square),
};
