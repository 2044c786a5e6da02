import type { CardDefinition } from '../card.js';
import { onFreeSquare } from '../targets.js';

export const conscript: CardDefinition = {
  id: 'conscript',
  kind: 'action',
  emblem: 'M5 16v-3a7 7 0 0114 0v3M2 16h20M12 6V2M8 16v2a4 4 0 008 0v-2',
  worth: 50,
  limit: 3,
  aim: onFreeSquare('pawn-rank'),
  play: (draft, [square]) => draft.place('militia', square),
};
