import { cardName } from '../engine/cards/index.js';
import { makeDice, signed } from '../engine/dice/dice-table.js';
import { percent } from '../engine/dice/odds.js';
import { pieceName } from '../engine/pairs.js';
import { fighterOf } from '../engine/rules/match-up.js';
import { type Battle, type Bonus, FATIGUE, type Fighter } from '../engine/state/events.js';
import { hasSpareLife, isWounded, type Piece, type Table } from '../engine/state/table.js';

/** "Whetstone +2" */
const bonusWords = ({ source, amount }: Bonus): string =>
  `${source === FATIGUE ? 'Fatigue' : cardName(source)} ${signed(amount)}`;

/** "2d6, Whetstone +2" */
export const diceWords = ({ dice, bonuses }: Fighter): string =>
  [makeDice(dice), ...bonuses.map(bonusWords)].join(', ');

/** "52.60% to win", or "52.60% to wound" against a king with a life to spare. */
export const winWords = (chance: number, wounds?: true): string =>
  `${percent(chance)} to ${wounds ? 'wound' : 'win'}`;

/** The same where room is short: "52.60%", "52.60% to wound" */
export const shortWinWords = (chance: number, wounds?: true): string =>
  wounds ? winWords(chance, wounds) : percent(chance);

/** "pawn holds on its highest faces" */
export function battleVerdict({ defender, outcome, rolls, savedBy }: Battle): string {
  const name = pieceName(defender.roles);
  if (outcome !== 'held') return `${name} ${outcome}`;
  if (savedBy) return `${name} saved by ${cardName(savedBy)}`;
  if (rolls.at(-1)?.result !== 'highest-faces') return `${name} holds`;
  return `${name} holds on its highest ${defender.dice.length > 1 ? 'faces' : 'face'}`;
}

/** "ATK 2d6 · DEF 1d6" */
export const pieceDiceWords = (table: Table, piece: Piece): string =>
  `ATK ${diceWords(fighterOf(table, piece, 'attack'))} · DEF ${diceWords(fighterOf(table, piece, 'defence'))}`;

/** For a king in a game with two lives. */
export const lifeWords = (table: Table, piece: Piece): string[] => [
  ...(isWounded(piece) ? ['**Wounded** (the broken heart): its next lost defence ends the game.'] : []),
  ...(hasSpareLife(table, piece) ? ['**Two lives**: its first lost defence only wounds it.'] : []),
];
