import type { Variant } from './variant.js';

export const chess2: Variant = {
  id: 'chess2',
  name: 'Chess 2',
  files: 10,
  ranks: 10,
  startFen: 'rnmbqkbmnr/10/pppppppppp/10/10/10/10/PPPPPPPPPP/10/RNMBQKBMNR w - - 0 1',
  pawnRank: 2,
  roles: ['king', 'queen', 'rook', 'bishop', 'knight', 'pikeman', 'pawn', 'militia', 'wall'],
  promotions: ['queen', 'rook', 'bishop', 'knight', 'pikeman'],
  pairs: false,
  check: false,
  battles: true,
  cards: true,
  setup: true,
};
