import { opposite } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { freeSquares, isInZone, isOfficer, partsToAimAt } from '../targets.js';

export const rout: CardDefinition = {
  id: 'rout',
  kind: 'action',
  emblem: 'M5 10l7-7 7 7M5 17l7-7 7 7M3 22h18',
  worth: 90,
  limit: 1,
  aim: {
    prompts: ['traveller', 'square'],
    obstacle: { code: 'none-to-send', enemy: true },
    plays(sight) {
      const squares = freeSquares({ ...sight, color: opposite(sight.color) }, 'spawning-area');
      return sight.view.pieces
        .filter(({ color, square }) => color !== sight.color && isInZone(sight, 'half', square))
        .flatMap((piece) => partsToAimAt(piece, ({ role }) => isOfficer(role)))
        .flatMap((part) => squares.map((square) => [part, square]));
    },
  },
  play(draft, [target, square]) {
    const piece = draft.pieceOn(target);
    if (target?.kind === 'part')
      draft.send({ ...piece, parts: piece.parts.slice(target.part, target.part + 1) }, square);
  },
};
