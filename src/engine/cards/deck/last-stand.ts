import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const lastStand: CardDefinition = {
  id: 'last-stand',
  kind: 'equip',
  power: 15,
  emblem: 'M8 19V2l13 5-13 5M2 22c3-4 9-4 12 0',
  worth: 90,
  limit: 1,
  ...equipping({ kings: true, roles: ['king'] }),
  fleeting: true,
  defenceBonus: (power) => power,
};
