import { chess2 } from './chess2.js';
import type { Variant } from './variant.js';

export const skirmish: Variant = {
  ...chess2,
  id: 'skirmish',
  name: 'Skirmish',
  files: 6,
  ranks: 8,
  startFen: 'nmqkmn/pppppp/6/6/6/6/PPPPPP/NMQKMN w - - 0 1',
  pawnRank: 1,
  roles: ['king', 'queen', 'knight', 'pikeman', 'pawn', 'militia', 'wall'],
  promotions: ['queen', 'knight', 'pikeman'],
  setup: false,
};
