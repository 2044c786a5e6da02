import type { Role } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { buriedTarget, freeSquares } from '../targets.js';

const RETURNING: Role[] = ['rook', 'bishop', 'knight', 'pikeman'];

export const resurrection: CardDefinition = {
  id: 'resurrection',
  kind: 'action',
  emblem: 'M12 11C5 5 9 2 12 2s7 3 0 9v11M5 13h14',
  worth: 250,
  limit: 1,
  aim: {
    prompts: ['returning-piece', 'square'],
    obstacle: { code: 'none-to-revive', roles: RETURNING, zone: 'spawning-area' },
    plays: (sight) =>
      RETURNING.filter((role) => sight.view.graveyards[sight.color].includes(role)).flatMap((role) =>
        freeSquares(sight, 'spawning-area').map((square) => [buriedTarget(role), square]),
      ),
  },
  play(draft, [piece, square]) {
    if (piece?.kind === 'buried') draft.revive(piece.role, square);
  },
};
