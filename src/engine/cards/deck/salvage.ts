import type { CardDefinition } from '../card.js';

export const salvage: CardDefinition = {
  id: 'salvage',
  name: 'Salvage',
  kind: 'action',
  copies: 1,
  text: 'Return another card from your discard pile to your hand.',
  emblem: 'M8 3L3 8l5 5M3 8h11a6.5 6.5 0 010 13H7',
  worth: 90,
  aim: {
    prompts: ['Which card?'],
    obstacle: 'your discard pile holds no other card',
    plays: ({ view, color, card, nameOf }) =>
      [...new Set(view.discards[color])]
        .filter((id) => id !== card)
        .map((id) => [{ key: id, label: nameOf(id), square: null }]),
  },
  play({ table, secrets, color }, [target]) {
    const pile = table.discards[color];
    for (const id of pile.splice(pile.lastIndexOf(target?.key ?? ''), 1))
      secrets.hands[color].push({ id, owner: color });
    return `${target?.label} returns to the hand`;
  },
};
