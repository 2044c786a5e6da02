import { chess } from './chess.js';
import type { Variant } from './variant.js';

export const chessplus: Variant = {
  ...chess,
  id: 'chessplus',
  name: 'Chessplus',
  pairs: true,
};
