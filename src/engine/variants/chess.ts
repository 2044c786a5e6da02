import type { Variant } from './variant.js';

export const chess: Variant = {
  id: 'chess',
  name: 'Chess',
  files: 8,
  ranks: 8,
  startFen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  pawnRank: 1,
  roles: ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'],
  promotions: ['queen', 'rook', 'bishop', 'knight'],
  pairs: false,
  check: true,
  battles: false,
  cards: false,
  setup: false,
};
