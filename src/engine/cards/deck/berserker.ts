import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const berserker: CardDefinition = {
  id: 'berserker',
  kind: 'equip',
  power: 6,
  emblem: 'M12 2v20M12 7L4 3c-2 3-2 9 0 12l8-4M12 7l8-4c2 3 2 9 0 12l-8-4',
  worth: 70,
  worthInPlay: 10,
  limit: 3,
  ...equipping(),
  attackBonus: (power, foe) => (foe && isKing(foe) ? 0 : power),
  defenceBonus: () => -2,
};
