import type { CardDefinition } from '../card.js';
import { fielding } from '../targets.js';

export const warDrums: CardDefinition = {
  id: 'war-drums',
  kind: 'field',
  emblem: 'M3 11c0-4 18-4 18 0s-18 4-18 0v7c0 4 18 4 18 0v-7M5 2l5 8M19 2l-5 8M12 14v7',
  worth: 70,
  limit: 1,
  ...fielding,
  traitFor: (role) => (role === 'pawn' || role === 'militia' ? 'attacksAhead' : null),
};
