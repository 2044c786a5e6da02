import type { CardDefinition } from '../card.js';
import { fielding, onFreeSquare } from '../targets.js';

export const openGrave: CardDefinition = {
  id: 'open-grave',
  kind: 'field',
  emblem: 'M6 21V9a6 6 0 0112 0v12M3 21h18M12 8v8M9 11h6',
  worth: 150,
  limit: 1,
  ...fielding,
  use: {
    aim: {
      prompts: ['returning-pawn-square'],
      obstacle: { code: 'none-to-revive', roles: ['pawn'], zone: 'pawn-rank' },
      plays: (sight) =>
        sight.view.graveyards[sight.color].includes('pawn') ? onFreeSquare('pawn-rank').plays(sight) : [],
    },
    play: (draft, [square]) => draft.revive('pawn', square),
  },
};
