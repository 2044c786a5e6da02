import { type Marks, squareTargets } from '../engine/marks.js';
import { keysOf, squaresOfTargets, targetsAfter } from '../engine/rules/card-offers.js';
import type { CardId, CardOffer, Target } from '../engine/state/action.js';
import type { Table } from '../engine/state/table.js';
import { cardFace } from './card-faces.js';
import { labelled, say } from './say.js';
import { targetNoun } from './targets.js';

// One step of aiming a card, for Discord's panel and the touch board alike.

export function cardWords(table: Table, id: CardId): string {
  const { name, text } = cardFace(table, id);
  return labelled(`**${name}**`, text);
}

export function aimOf(table: Table, offer: CardOffer, chosen: Target[]) {
  const prompt = offer.prompts[chosen.length];
  return {
    face: `${cardWords(table, offer.card)}${offer.type === 'use' ? ` ${say('aim-ends-turn')}` : ''}`,
    /** Null for a card that needs no target. */
    asked: prompt ? say(`prompt-${prompt}`) : null,
    soFar: chosen.length > 0 ? [say('aim-chosen', { targets: chosen.map(targetNoun) })] : [],
    targets: prompt ? targetsAfter(offer, keysOf(chosen)) : [],
    isLast: chosen.length === offer.prompts.length - 1,
  };
}

export const aimMarks = (chosen: Target[], targets: Target[]): Marks => ({
  selected: squaresOfTargets(chosen),
  targets: squareTargets([...new Set(squaresOfTargets(targets))]),
});
