import { isKing } from '../../state/table.js';
import { fileOf, makeSquare, rankOf } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { fielding } from '../targets.js';

const BESIDE = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

export const phalanx: CardDefinition = {
  id: 'phalanx',
  kind: 'field',
  power: 2,
  emblem: 'M5 12V3M12 12V3M19 12V3M2 12h20v5l-3 4-3.5-4-3.5 4-3.5-4L5 21l-3-4z',
  worth: 70,
  limit: 2,
  ...fielding,
  defenceBonus(power, defender, pieceOn) {
    if (isKing(defender)) return 0;
    const guards = BESIDE.filter(([across, up]) => {
      const piece = pieceOn(makeSquare(fileOf(defender.square) + across, rankOf(defender.square) + up));
      return (
        piece?.color === defender.color &&
        piece.parts.some(({ role }) => role === 'pawn' || role === 'pikeman')
      );
    });
    return Math.min(power, guards.length);
  },
};
