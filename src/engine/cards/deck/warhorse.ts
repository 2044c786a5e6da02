import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const warhorse: CardDefinition = {
  id: 'warhorse',
  kind: 'equip',
  emblem: 'M7 21H4l2-4C1 9 6 3 12 3s11 6 6 14l2 4h-6v-4c4-5 2-9-2-9s-6 4-2 9v4z',
  worth: 200,
  limit: 1,
  ...equipping({ roles: ['rook', 'bishop', 'pikeman'] }),
  traitFor: () => 'leapsAsKnight',
};
