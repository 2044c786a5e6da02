import { opposite } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { whenever } from '../targets.js';

export const pickpocket: CardDefinition = {
  id: 'pickpocket',
  kind: 'action',
  emblem: 'M2 9c3-3 7-2 10 0 3-2 7-3 10 0 0 8-6 9-10 5-4 4-10 3-10-5M6 12h2M16 12h2',
  worth: 100,
  limit: 1,
  aim: whenever(({ view, color }) => view.handSizes[opposite(color)] > 0, { code: 'other-hand-empty' }),
  play: (draft) => draft.steal(),
};
