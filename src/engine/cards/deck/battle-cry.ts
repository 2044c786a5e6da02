import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { whenever } from '../targets.js';

export const battleCry: CardDefinition = {
  id: 'battle-cry',
  name: 'Battle Cry',
  kind: 'action',
  text: 'If your attack on a piece fails this turn, roll that battle once more. Only the last roll counts.',
  emblem: 'M3 10v4h4l8 6V4l-8 6zM19 8l3-2M19 12h3M19 16l3 2',
  worth: 40,
  limit: 3,
  aim: whenever(),
  play: () => {},
  rerolls: (defender) => !isKing(defender),
};
