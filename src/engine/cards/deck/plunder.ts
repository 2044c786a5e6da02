import type { CardDefinition } from '../card.js';
import { equipsOnPieces } from '../targets.js';

export const plunder: CardDefinition = {
  id: 'plunder',
  name: 'Plunder',
  kind: 'action',
  text: 'Take an equip off any piece into your hand.',
  emblem: 'M12 2v15a4.5 4.5 0 01-9 0v-4l3 2M12 17a4.5 4.5 0 009 0v-4l-3 2M8 6h8',
  worth: 130,
  limit: 2,
  aim: {
    prompts: ['card'],
    obstacle: { code: 'no-equip-on-piece' },
    plays: ({ view }) => equipsOnPieces(view).map((target) => [target]),
  },
  play: (draft, [target]) => draft.takeEquip(target),
};
