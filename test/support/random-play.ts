import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { randomFormation } from '../../src/engine/rules/formation.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { variantOf } from '../../src/engine/variants/index.js';

/** Any legal action of the viewer's. It plays a card about half the time that it can. */
export function randomAction(view, random) {
  const pick = (count) => Math.floor(random() * count);
  const any = (items) => items[pick(items.length)];
  if (view.phase === 'setup')
    return { type: 'setup', formation: randomFormation(variantOf(view.variant), { pick }) };
  if (view.phase === 'order') return { type: 'order', first: random() < 0.5 };
  if (view.discardsDue > 0) return { type: 'discard', card: any(view.hand).id };
  const offer = random() < 0.5 && any(cardOffers(view).filter(({ plays }) => plays.length > 0));
  if (offer) return { type: offer.type, card: offer.card, targets: any(offer.plays).map(({ key }) => key) };
  const move = any(moveOffers(view));
  return move ? { type: 'move', move: move.san } : { type: 'pass' };
}
