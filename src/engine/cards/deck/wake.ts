import type { CardDefinition } from '../card.js';
import { whenever } from '../targets.js';

const FOR_A_CARD = 4;

export const wake: CardDefinition = {
  id: 'wake',
  kind: 'action',
  power: 3,
  emblem: 'M9 21v-9h6v9M4 21h16M12 2c4 4 2 7 0 7s-4-3 0-7',
  worth: 120,
  limit: 1,
  aim: whenever(
    ({ view, color }) => view.graveyards[color].length >= FOR_A_CARD && view.deckSizes[color] > 0,
    {
      code: 'too-few-buried',
      needed: FOR_A_CARD,
    },
  ),
  play(draft, _, card) {
    const earned = Math.floor(draft.table.graveyards[draft.color].length / FOR_A_CARD);
    draft.draw(draft.color, Math.min(earned, draft.powerOf(card.id)));
  },
};
