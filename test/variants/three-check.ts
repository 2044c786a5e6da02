import { isInCheck } from '../../src/engine/board/attacks.js';
import { chess } from '../../src/engine/variants/chess.js';
import type { Variant } from '../../src/engine/variants/variant.js';

export const threeCheck: Variant = {
  ...chess,
  id: 'threecheck',
  name: 'Three-check',
  goal: {
    scores: (position) => isInCheck(position),
    isReached: (position, side) => position.tallyOf(side) >= 3,
    isPossible: ({ cells }, side) => cells.filter((cell) => (cell & 3) === side).length > 1,
    pull: (position, side) => 150 * position.tallyOf(side) ** 2,
  },
};
