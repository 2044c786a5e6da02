import { drafted } from '../../club/votes/plans.js';
import { cardOffers, playsAfter } from '../../engine/rules/card-offers.js';
import type { CardOffer } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { cardChoice } from '../../messages/cards/card-chooser.js';
import { handMessage } from '../../messages/cards/hand.js';
import { movePanel } from '../../messages/play/picker.js';
import { questionOfTargets } from '../../messages/play/question.js';
import { cardNoun, variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import { cardObstacle } from '../../words/targets.js';
import type { Call, Reply } from '../command.js';
import { type Manner, takeOther } from '../play/acting.js';
import { requireSeat, requireTurn } from '../play/find-game.js';

export function requireCards({ view }: Look): void {
  if (!variantOf(view.variant).cards)
    throw new Refusal('hand-no-cards', { variant: variantNoun(view.variant) });
}

export function showHand(look: Look): Reply {
  requireCards(look);
  const color = requireSeat(look);
  if (look.view.phase === 'setup' || look.view.phase === 'order') throw new Refusal('hand-not-yet');
  return handMessage(drafted(look), color);
}

/** The offer, if the player can take it up now. */
export function requirePlayable(look: Look, offer: CardOffer | undefined): CardOffer {
  requireTurn(look, 'card');
  if (!offer) throw new Refusal('hand-not-held');
  if (offer.plays.length === 0)
    throw new Refusal('hand-unusable', { card: cardNoun(offer.card), why: cardObstacle(offer.obstacle) });
  return offer;
}

const stepAfter = (look: Look, { type, card }: CardOffer, targets: string[], lead?: string): Reply =>
  movePanel(look, cardChoice(look.view, { type, card, targets }, 'card'), lead);

/** Asks for a card's targets from the start, after saying why. */
export const aimAgain = (look: Look, offer: CardOffer, why = say('aim-illegal')): Reply =>
  stepAfter(look, offer, [], why);

/** Plays a named card once it has all its targets, and until then asks for the next. */
export async function aimCard(
  call: Call,
  look: Look,
  { type, card, targets }: { type: string; card: string; targets: string[] },
  manner: Manner,
): Promise<Reply> {
  const named = cardOffers(look.view).find((each) => each.type === type && each.card === card);
  const offer = requirePlayable(look, named);
  const [play] = playsAfter(offer, targets);
  if (!play) return aimAgain(look, offer);
  const asks = targets.length === 0 && look.settings.confirm;
  if (asks || targets.length < offer.prompts.length) return stepAfter(look, offer, targets);
  const action = { type: offer.type, card, targets };
  if (manner === 'typed' && look.settings.confirm) return questionOfTargets(look, action, play);
  return takeOther(call, look, action, manner);
}
