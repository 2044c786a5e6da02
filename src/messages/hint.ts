import { cardName } from '../engine/cards/index.js';
import { cardOffers } from '../engine/rules/card-offers.js';
import { moveOffers } from '../engine/rules/moves.js';
import type { View } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
import { listed } from '../engine/vocabulary.js';
import { targetWords } from '../words/targets.js';
import { offerLabel, playsAfter } from './hand.js';
import { offerWords } from './picker.js';

/** What the computer would do in the viewer's place. */
export function hintWords(view: View, action: Action): string {
  if (action.type === 'discard') return `Discard **${cardName(action.card)}**.`;
  const move = action.type === 'move' && moveOffers(view).find(({ san }) => san === action.move);
  if (move) return `Try **${move.san}**, from ${move.from}: ${offerWords(move)}.`;
  const offer =
    'targets' in action &&
    cardOffers(view).find(({ type, card }) => type === action.type && card === action.card);
  if (!offer) return 'Pass: you have no legal move.';
  const [targets = []] = playsAfter(offer, action.targets);
  return `**${offerLabel(offer)}**${targets.length > 0 ? `: ${listed(targets.map(targetWords))}` : ''}.`;
}
