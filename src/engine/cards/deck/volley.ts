import { isToken } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { pieceTarget } from '../targets.js';

export const volley: CardDefinition = {
  id: 'volley',
  kind: 'action',
  emblem: 'M5 3v13M2 13l3 4 3-4M12 6v15M9 18l3 4 3-4M19 3v13M16 13l3 4 3-4',
  worth: 90,
  limit: 3,
  aim: {
    prompts: ['victim'],
    obstacle: { code: 'none-in-range' },
    plays({ view, attacks }) {
      const inRange = attacks().flatMap(({ roles, victim }) => (roles.includes('king') ? [] : victim));
      return view.pieces
        .filter(({ square, parts }) => inRange.includes(square) && parts.length === 1)
        .filter(({ parts }) => parts.every(({ role }) => role === 'pawn' || isToken(role)))
        .map((piece) => [pieceTarget(piece)]);
    },
  },
  play: (draft, [target]) => draft.destroy(draft.pieceOn(target)),
};
