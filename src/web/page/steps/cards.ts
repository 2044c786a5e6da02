import { squareTargets } from '../../../engine/marks.js';
import { cardOffers, keysOf, squaresOfTargets, targetsAfter } from '../../../engine/rules/card-offers.js';
import type { CardId, CardOffer, Target } from '../../../engine/state/action.js';
import { listed } from '../../../engine/vocabulary.js';
import { cardNoun } from '../../../phrases/nouns.js';
import { say } from '../../../words/say.js';
import {
  cardObstacle,
  cardTargetLabel,
  discardWords,
  offerLabel,
  targetWords,
} from '../../../words/targets.js';
import { cardWords } from './looking.js';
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
  const { type, card, prompts } = offer;
  const settle = (targets: Target[]) => settleCard(turn, { type, card, targets: keysOf(targets) }, targets);
  const face = `${cardWords(turn.view, card)}${type === 'use' ? ' This ends your turn.' : ''}`;
  const asked = prompts[chosen.length];
  // It is shown first, so that neither a tap to read it nor a stray drag plays it.
  if (!asked)
    return {
      prompt: face,
      held: offer,
      isQuestion: true,
      options: [{ label: offerLabel(offer), look: 'main', next: () => settle(chosen) }, cancel()],
    };

  const targets = targetsAfter(offer, keysOf(chosen));
  const squares = [...new Set(squaresOfTargets(targets))];
  const after = (target: Target): Next =>
    chosen.length + 1 < prompts.length
      ? aimStep(turn, offer, [...chosen, target])
      : settle([...chosen, target]);
  const optionOf = (target: Target): Option => ({
    label: cardTargetLabel(turn.view, target),
    next: () => after(target),
  });
  const back = () => (chosen.length > 0 ? aimStep(turn, offer, chosen.slice(0, -1)) : null);
  const step: Step = {
    prompt: `${face} **${say(`prompt-${asked}`)}**${squares.length > 0 ? ` ${say('page-card-tap')}` : ''}`,
    notes: chosen.length > 0 ? [`Chosen: ${listed(chosen.map(targetWords))}.`] : [],
    held: offer,
    isQuestion: squares.length === 0,
    options: [...targets.filter(needsButton).map(optionOf), cancel()],
    marks: { selected: squaresOfTargets(chosen), targets: squareTargets(squares) },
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
