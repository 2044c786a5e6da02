import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const luckyCharm: CardDefinition = {
  id: 'lucky-charm',
  kind: 'equip',
  emblem: 'M12 11C4 3 20 3 12 11c8-8 14 8 0 0 6 12-12 8 0 0C0 20 0 2 12 11M12 11c0 5 1 8 4 11',
  worth: 80,
  limit: 1,
  ...equipping(),
  savesOnce: true,
};
