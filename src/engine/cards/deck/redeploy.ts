import type { CardDefinition } from '../card.js';
import { ownOfficers, pieceTarget } from '../targets.js';

export const redeploy: CardDefinition = {
  id: 'redeploy',
  kind: 'action',
  emblem: 'M3 8h18l-4-4M21 16H3l4 4M21 8l-4 4M3 16l4-4',
  worth: 20,
  limit: 2,
  aim: {
    prompts: ['first-to-swap', 'second-to-swap'],
    obstacle: { code: 'none-to-swap' },
    plays(sight) {
      const officers = ownOfficers(sight).map(pieceTarget);
      return officers.flatMap((one) =>
        officers.filter((other) => other !== one).map((other) => [one, other]),
      );
    },
  },
  play: (draft, [one, other]) => draft.swap(draft.pieceOn(one), draft.pieceOn(other)),
};
