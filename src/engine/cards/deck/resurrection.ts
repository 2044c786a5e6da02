import type { CardDefinition } from '../card.js';
import { freeSquares } from '../targets.js';

const RETURNING = ['rook', 'bishop', 'knight', 'pikeman'] as const;

export const resurrection: CardDefinition = {
  id: 'resurrection',
  name: 'Resurrection',
  kind: 'action',
  copies: 1,
  text: 'Return a rook, bishop, knight or pikeman from your graveyard to a free square of your spawning area, under your control.',
  emblem: 'M12 11C5 5 9 2 12 2s7 3 0 9v11M5 13h14',
  worth: 250,
  aim: {
    prompts: ['Which piece returns?', 'Where?'],
    obstacle:
      'it needs a rook, bishop, knight or pikeman in your graveyard and a free square in your spawning area',
    plays: (sight) =>
      RETURNING.filter((role) => sight.view.graveyards[sight.color].includes(role)).flatMap((role) =>
        freeSquares(sight, 'spawning area').map((square) => [
          { key: role, label: `a ${role}`, square: null, role },
          square,
        ]),
      ),
  },
  play(draft, [piece, square]) {
    if (piece?.role) draft.revive(piece.role, square);
    return `${piece?.label} returns to ${square?.label}`;
  },
};
