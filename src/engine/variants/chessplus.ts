import { chess } from './chess.js';
import type { Variant } from './variant.js';

export const chessplus: Variant = {
  ...chess,
  id: 'chessplus',
  name: 'Chessplus',
  tagline: 'pieces combine and split',
  intro: [
    'Move a piece onto one of your own to combine them into a pair. The king never combines.',
    'A pair moves as either of its parts, or one part splits off by its own move.',
    'A captured pair loses both parts. A pair that carries a pawn to the far rank becomes a queen.',
  ],
  pairs: true,
};
