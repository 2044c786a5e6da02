import { PIECES } from '../../src/engine/pieces.js';
import { SHAPES } from '../../src/render/art/shapes.js';

// A new piece's row and drawing. All else is derived from these tables as it loads, so this file comes first.

PIECES.archbishop = {
  code: 10,
  letter: 'A',
  kind: 'officer',
  slides: ['diagonal'],
  leaps: [[2, 1]],
  value: 825,
  attack: [10, 10],
  defence: [8],
};

SHAPES.archbishop = {
  solids: [
    'M33 76c0-11 11-14 15-22l-13 6c-5 5-16 3-14-5l15-20h32c8 10 8 24 5 41z',
    'M36 36c-4-13 5-23 16-31 11 8 20 18 16 31z',
    'M22 88v-6q0-6 6-6h44q6 0 6 6v6z',
  ],
  lines: 'M52 17v13M46 23h12M41 44l-1 1',
};
