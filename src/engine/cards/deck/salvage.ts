import type { CardDefinition } from '../card.js';

export const salvage: CardDefinition = {
  id: 'salvage',
  kind: 'action',
  emblem: 'M8 3L3 8l5 5M3 8h11a6.5 6.5 0 010 13H7',
  worth: 90,
  limit: 1,
  aim: {
    prompts: ['card'],
    obstacle: { code: 'no-other-discard' },
    plays: ({ view, color, card }) =>
      [...new Set(view.discards[color])]
        .filter((id) => id !== card)
        .map((id) => [{ kind: 'discarded', key: id, square: null, card: id }]),
  },
  play(draft, [target]) {
    if (target?.kind === 'discarded') draft.recover(target.card);
  },
};
