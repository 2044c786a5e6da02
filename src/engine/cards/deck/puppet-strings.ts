import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

const strings = equipping({ enemy: true, roles: ['knight', 'bishop', 'pikeman'], loneIn: 'half' });

export const puppetStrings: CardDefinition = {
  id: 'puppet-strings',
  kind: 'equip',
  emblem: 'M3 3l18 4M3 7l18-4M5 7v11M19 7v11M12 5v6M9 14a3 3 0 106 0 3 3 0 10-6 0M5 18l7 3 7-3',
  worth: 120,
  limit: 1,
  aim: strings.aim,
  play(draft, targets, card) {
    draft.changeSides(draft.pieceOn(targets[0]));
    strings.play(draft, targets, card);
  },
  traitFor: () => 'neverCombines',
  onDestroyed: (draft, bearer) => draft.changeSides(bearer),
};
