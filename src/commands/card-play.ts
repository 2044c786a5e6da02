import { cardName } from '../engine/cards/index.js';
import { cardOffers } from '../engine/rules/card-offers.js';
import type { Action, CardOffer } from '../engine/state/action.js';
import { variantOf } from '../engine/variants/index.js';
import { type Look, lookAt } from '../games/look.js';
import { Refusal } from '../games/refusal.js';
import { takeAction } from '../games/turns.js';
import { confirmCardStep, handMessage, playsAfter, targetStep } from '../messages/hand.js';
import { cardObstacleWords } from '../words/targets.js';
import type { Call, Reply } from './command.js';
import { refOf, requireSeat, requireTurn } from './find-game.js';

export function requireCards({ view }: Look): void {
  const { cards, name } = variantOf(view.variant);
  if (!cards) throw new Refusal(`there are no cards in ${name}`);
}

export function showHand(look: Look): Reply {
  requireCards(look);
  const color = requireSeat(look);
  if (look.view.phase === 'setup' || look.view.phase === 'order')
    throw new Refusal('you draw your first cards when play begins');
  return handMessage(look, color);
}

async function withCard(
  { backend, actor }: Call,
  look: Look,
  action: Extract<Action, { card: string }>,
): Promise<Reply> {
  await takeAction(backend, actor, refOf(look), action);
  const done = `You ${{ card: 'played', use: 'used', discard: 'discarded' }[action.type]} **${cardName(action.card)}**.`;
  // The action is saved, so a failure to read the new hand must not be reported as its failure.
  const after = action.type === 'use' ? null : await lookAt(backend, actor, look.game.id).catch(() => null);
  return after ? handMessage(after, requireSeat(after), done) : { content: done };
}

export const discard = (call: Call, look: Look, card: string): Promise<Reply> =>
  withCard(call, look, { type: 'discard', card });

/** The offer, if the player can take it up now. */
export function requirePlayable(look: Look, offer: CardOffer | undefined): CardOffer {
  requireTurn(look, 'card');
  if (!offer) throw new Refusal('that card is not in your hand; `/hand` shows what is');
  if (offer.plays.length === 0)
    throw new Refusal(`${cardName(offer.card)} cannot be used now: ${cardObstacleWords(offer.obstacle)}`);
  return offer;
}

/** Asks for a card's targets from the start, after saying why. */
export function aimAgain(look: Look, offer: CardOffer, why = 'That is not a legal target.'): Reply {
  const step = offer.prompts.length > 0 ? targetStep(look, offer, []) : showHand(look);
  return { ...step, content: `${why}\n${step.content}` };
}

/** Plays a card once it has all its targets, and until then asks for the next. */
export async function aimCard(
  call: Call,
  look: Look,
  type: string,
  card: string,
  targets: string[],
): Promise<Reply> {
  const offers = cardOffers(look.view);
  const index = offers.findIndex((each) => each.type === type && each.card === card);
  const offer = requirePlayable(look, offers[index]);
  if (playsAfter(offer, targets).length === 0) return aimAgain(look, offer);
  if (targets.length < offer.prompts.length) return targetStep(look, offer, targets);
  if (targets.length === 0 && look.settings.confirm) return confirmCardStep(look, offer, index);
  return withCard(call, look, { type: offer.type, card, targets });
}

/** Plays a card with no target, known by its place among the player's offers. */
export async function confirmCard(call: Call, look: Look, index: number): Promise<Reply> {
  const { type, card } = requirePlayable(look, cardOffers(look.view)[index]);
  return withCard(call, look, { type, card, targets: [] });
}
