import { cardName } from '../engine/cards/index.js';
import { makeDice, signed } from '../engine/dice/dice-table.js';
import { pieceName } from '../engine/pairs.js';
import { type Battle, type Bonus, FATIGUE, type Fighter } from '../engine/state/events.js';

/** "Whetstone +2" */
export const bonusWords = ({ source, amount }: Bonus): string =>
  `${source === FATIGUE ? 'Fatigue' : cardName(source)} ${signed(amount)}`;

/** "2d6, Whetstone +2" */
export const diceWords = ({ dice, bonuses }: Fighter): string =>
  [makeDice(dice), ...bonuses.map(bonusWords)].join(', ');

/** "pawn holds on its highest faces" */
export function battleVerdict({ defender, outcome, rolls, savedBy }: Battle): string {
  const name = pieceName(defender.roles);
  if (outcome !== 'held') return `${name} ${outcome}`;
  if (savedBy) return `${name} saved by ${cardName(savedBy)}`;
  if (rolls.at(-1)?.result !== 'highest-faces') return `${name} holds`;
  return `${name} holds on its highest ${defender.dice.length > 1 ? 'faces' : 'face'}`;
}
