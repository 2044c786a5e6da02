import { isKing, rolesIn } from '../../state/table.js';
import { fileOf, makeSquare, rankOf } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { fielding } from '../targets.js';

const REACH = [-2, -1, 0, 1, 2];

export const setPikes: CardDefinition = {
  id: 'set-pikes',
  kind: 'field',
  power: 10,
  emblem: 'M2 21h20M5 21L19 4M19 21L5 4M14 4h5v5M10 4H5v5',
  worth: 50,
  limit: 3,
  ...fielding,
  fleeting: true,
  defenceBonus(power, defender, pieceOn) {
    const { square, color } = defender;
    const isGuard = (across: number, up: number) => {
      const [file, rank] = [fileOf(square) + across, rankOf(square) + up];
      const piece = file >= 0 && rank >= 0 ? pieceOn(makeSquare(file, rank)) : undefined;
      return piece?.color === color && rolesIn(piece).includes('pikeman');
    };
    return !isKing(defender) && REACH.some((across) => REACH.some((up) => isGuard(across, up))) ? power : 0;
  },
};
