import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const shackles: CardDefinition = {
  id: 'shackles',
  kind: 'equip',
  emblem: 'M2 17a4 4 0 108 0 4 4 0 10-8 0M14 17a4 4 0 108 0 4 4 0 10-8 0M6 13V9a6 6 0 0112 0v4',
  worth: 170,
  limit: 1,
  ...equipping({ enemy: true }),
  hostile: true,
  traitFor: () => 'cannotAttack',
};
