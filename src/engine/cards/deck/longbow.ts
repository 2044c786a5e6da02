import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const longbow: CardDefinition = {
  id: 'longbow',
  kind: 'equip',
  emblem: 'M7 2c11 4 11 16 0 20zM2 12h20M19 9l3 3-3 3',
  worth: 130,
  limit: 1,
  ...equipping({ roles: ['rook', 'bishop', 'queen'] }),
  strikesFromAfar: true,
};
