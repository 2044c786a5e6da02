import type { CardDefinition } from '../card.js';
import { fielding } from '../targets.js';

export const spoilsOfWar: CardDefinition = {
  id: 'spoils-of-war',
  kind: 'field',
  emblem: 'M3 20V10c0-3 2-5 5-5h8c3 0 5 2 5 5v10zM3 12h18M12 10v5',
  worth: 90,
  limit: 1,
  ...fielding,
  onHold: (draft, { defender }) => draft.draw(defender.color, 1),
};
