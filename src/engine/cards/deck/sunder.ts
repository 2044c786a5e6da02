import type { CardDefinition } from '../card.js';
import { equipsOn, fieldsIn } from '../targets.js';

export const sunder: CardDefinition = {
  id: 'sunder',
  kind: 'action',
  emblem: 'M10 3H4v18h5l2-6-4-3zM15 3h5v18h-6l2-7-4-3z',
  worth: 70,
  limit: 2,
  aim: {
    prompts: ['card'],
    obstacle: { code: 'no-card-in-play' },
    plays: ({ view }) => [...equipsOn(view.pieces), ...fieldsIn(view)].map((target) => [target]),
  },
  play: (draft, [target]) => draft.destroyCard(target),
};
