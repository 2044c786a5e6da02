import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { fielding } from '../targets.js';

export const noQuarter: CardDefinition = {
  id: 'no-quarter',
  kind: 'field',
  power: 3,
  emblem: 'M7 21v-4C0 12 4 3 12 3s12 9 5 14v4zM8 11h1M15 11h1M12 17v4',
  worth: 60,
  worthInPlay: 0,
  limit: 2,
  ...fielding,
  bindsBoth: true,
  defenceBonus: (power, defender) => (isKing(defender) ? 0 : -power),
};
