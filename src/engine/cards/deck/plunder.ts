import { opposite } from '../../vocabulary.js';
import type { CardDefinition } from '../card.js';
import { equipsOnPieces, isInZone } from '../targets.js';

export const plunder: CardDefinition = {
  id: 'plunder',
  kind: 'action',
  emblem: 'M12 2v15a4.5 4.5 0 01-9 0v-4l3 2M12 17a4.5 4.5 0 009 0v-4l-3 2M8 6h8',
  worth: 80,
  limit: 1,
  aim: {
    prompts: ['card'],
    obstacle: { code: 'no-equip-on-piece' },
    plays: (sight) =>
      equipsOnPieces(sight.view)
        .filter(({ square }) => square && isInZone(sight, 'half', square))
        .map((target) => [target]),
  },
  play(draft, [target]) {
    draft.takeEquip(target);
    draft.draw(opposite(draft.color), 1);
  },
};
