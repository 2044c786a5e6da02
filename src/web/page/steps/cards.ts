import { cardOffers, keysOf } from '../../../engine/rules/card-offers.js';
import type { CardId, CardOffer, Target } from '../../../engine/state/action.js';
import { cardNoun } from '../../../phrases/nouns.js';
import { aimMarks, aimOf, cardWords } from '../../../words/aiming.js';
import { say } from '../../../words/say.js';
import { cardObstacle, cardTargetLabel, discardWords, offerLabel } from '../../../words/targets.js';
import { settleCard } from './questions.js';
import { cancel, type HeldCard, type Next, type Option, type Step, type Turn } from './step.js';

// Every card is played from what the engine offers: no card is known here by name.

export const discardOption = (card: CardId): Option => ({
  label: say('page-card-discard', { card: cardNoun(card) }),
  next: () => ({ action: { type: 'discard', card } }),
});

/** An equip is too small to aim at, so it has a button as well as its bearer's square. */
const needsButton = ({ square, kind }: Target): boolean => !square || kind === 'equip';

function aimStep(turn: Turn, offer: CardOffer, chosen: Target[]): Step {
  const { type, card } = offer;
  const settle = (targets: Target[]) => settleCard(turn, { type, card, targets: keysOf(targets) }, targets);
  const { face, asked, soFar, targets, isLast } = aimOf(turn.view, offer, chosen);
  // It is shown first, so that neither a tap to read it nor a stray drag plays it.
  if (!asked)
    return {
      prompt: face,
      held: offer,
      isQuestion: true,
      options: [{ label: offerLabel(offer), look: 'main', next: () => settle(chosen) }, cancel()],
    };

  const hasSquares = targets.some(({ square }) => square);
  const after = (target: Target): Next =>
    isLast ? settle([...chosen, target]) : aimStep(turn, offer, [...chosen, target]);
  const optionOf = (target: Target): Option => ({
    label: cardTargetLabel(turn.view, target),
    next: () => after(target),
  });
  const back = () => (chosen.length > 0 ? aimStep(turn, offer, chosen.slice(0, -1)) : null);
  const step: Step = {
    prompt: `${face} **${asked}**${hasSquares ? ` ${say('page-card-tap')}` : ''}`,
    notes: soFar,
    held: offer,
    isQuestion: !hasSquares,
    options: [...targets.filter(needsButton).map(optionOf), cancel()],
    marks: aimMarks(chosen, targets),
    lift: () => null,
    tap(square) {
      const [target, ...others] = targets.filter((each) => each.square === square);
      if (!target) return chosen.at(-1)?.square === square ? back() : step;
      if (others.length === 0) return after(target);
      return {
        ...step,
        prompt: say('page-card-which', { card: cardNoun(card), square }),
        isQuestion: true,
        options: [...[target, ...others].map(optionOf), cancel(step, say('page-back'))],
        back: step,
      };
    },
  };
  return step;
}

/** A card is chosen: to be aimed, discarded, or only read. */
export function cardStep(turn: Turn, held: HeldCard): Step {
  const { view, waiting } = turn;
  const read: Step = {
    prompt: cardWords(view, held.card),
    held,
    isQuestion: true,
    options: [cancel(null, say('page-close'))],
  };
  if (waiting) return read;
  if (view.discardsDue > 0 && held.type === 'card')
    return { ...read, notes: [discardWords(view)], options: [discardOption(held.card), cancel()] };
  const offer = cardOffers(view).find(({ type, card }) => type === held.type && card === held.card);
  if (!offer) return read;
  if (offer.plays.length > 0) return aimStep(turn, offer, []);
  return { ...read, warnings: [`${say('page-card-unplayable')} ${say(cardObstacle(offer.obstacle))}`] };
}

/** For a card on either side's field. */
export const readingStep = ({ view }: Turn, card: CardId): Step => ({
  prompt: cardWords(view, card),
  isQuestion: true,
  options: [cancel(null, say('page-close'))],
});
