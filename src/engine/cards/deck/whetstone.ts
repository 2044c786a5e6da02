import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const whetstone: CardDefinition = {
  id: 'whetstone',
  kind: 'equip',
  power: 2,
  emblem: 'M21 3l-1 5-10 10-4-4L16 4zM4 12l8 8M7 17l-4 4',
  worth: 30,
  limit: 3,
  ...equipping({ kings: true }),
  attackBonus: (power) => power,
};
