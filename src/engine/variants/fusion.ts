import { chess2 } from './chess2.js';
import type { Variant } from './variant.js';

export const fusion: Variant = {
  ...chess2,
  id: 'fusion',
  name: 'Fusion',
  tagline: 'Chess 2 in which pieces combine and split',
  intro: [
    chess2.intro[0],
    'Move onto your own piece to make a pair. It moves as either part, fights with the better dice, and can split.',
    'Play any cards, then make one move. Pikemen (stacked counters) leap two straight, or step one diagonally.',
  ],
  pairs: true,
};
