import type { CardDefinition } from '../card.js';
import { whenever } from '../targets.js';

export const scoutingReport: CardDefinition = {
  id: 'scouting-report',
  kind: 'action',
  power: 2,
  emblem: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0',
  worth: 100,
  limit: 2,
  aim: whenever(({ view, color }) => view.deckSizes[color] > 0, { code: 'own-deck-empty' }),
  play: (draft, _, card) => draft.draw(draft.color, draft.powerOf(card.id)),
};
