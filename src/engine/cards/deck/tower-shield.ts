import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const towerShield: CardDefinition = {
  id: 'tower-shield',
  kind: 'equip',
  power: 2,
  emblem: 'M12 2l8 3v7c0 5-3 8-8 10-5-2-8-5-8-10V5zM12 7v10M8 11h8',
  worth: 40,
  limit: 2,
  ...equipping({ kings: true }),
  defenceBonus: (power) => power,
};
