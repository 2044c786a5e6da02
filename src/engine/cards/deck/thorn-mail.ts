import { isKing } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { equipping } from '../targets.js';

export const thornMail: CardDefinition = {
  id: 'thorn-mail',
  kind: 'equip',
  emblem: 'M12 2l2.5 5.5L20 6l-2 5 4 4-5.5 1L15 22l-3-4-3 4-1.5-6L2 15l4-4-2-5 5.5 1.5z',
  worth: 45,
  limit: 2,
  ...equipping(),
  onHold(draft, { card, attacker, defender }) {
    if (isKing(attacker)) return;
    draft.spend(card, defender);
    draft.destroy(attacker);
  },
};
