import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { whenever } from '../targets.js';

export const battleCry: CardDefinition = {
  id: 'battle-cry',
  kind: 'action',
  emblem: 'M3 10v4h4l8 6V4l-8 6zM19 8l3-2M19 12h3M19 16l3 2',
  worth: 40,
  limit: 3,
  aim: whenever(),
  play: () => {},
  rerolls: (defender) => !isKing(defender),
};
