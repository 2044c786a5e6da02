import type { CardDefinition } from '../card.js';
import { onFreeSquare } from '../targets.js';

export const barricade: CardDefinition = {
  id: 'barricade',
  kind: 'action',
  emblem: 'M2 5h20v15H2zM2 10h20M2 15h20M12 5v5M7 10v5M17 10v5M12 15v5',
  worth: 30,
  limit: 3,
  aim: onFreeSquare('half'),
  play: (draft, [square]) => draft.place('wall', square),
};
