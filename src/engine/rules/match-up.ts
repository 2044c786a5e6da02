import { powerIn } from '../cards/card.js';
import { cardOf } from '../cards/index.js';
import { DICE_TABLE, meanOf } from '../dice/dice-table.js';
import { winChance } from '../dice/odds.js';
import { bonusOf } from '../dice/roll.js';
import type { CardId } from '../state/action.js';
import { FATIGUE, type Fighter } from '../state/events.js';
import {
  type Card,
  equipsOf,
  fatigueOf,
  type Part,
  type Piece,
  pieceOn,
  rolesIn,
  type Table,
} from '../state/table.js';
import { opposite, type Square } from '../vocabulary.js';

type Stance = 'attack' | 'defence';
type Lookup = (square: Square) => Piece | undefined;

export const cardsBehind = (table: Table, piece: Piece): Card[] => [
  ...equipsOf(piece),
  ...table.fields[piece.color],
  ...table.fields[opposite(piece.color)].filter(({ id }) => cardOf(table, id).bindsBoth),
];

const diceOf = (table: Table, { role }: Part, stance: Stance) =>
  (table.house?.dice[role] ?? DICE_TABLE[role])[stance];

/** The part whose dice a piece rolls: the higher mean, or else the first. */
export const championOf = (table: Table, piece: Piece, stance: Stance): Part =>
  piece.parts.reduce((best, part) =>
    meanOf(diceOf(table, part, stance)) > meanOf(diceOf(table, best, stance)) ? part : best,
  );

/** A piece's present dice and bonuses. */
export function fighterOf(
  table: Table,
  piece: Piece,
  stance: Stance,
  lookup: Lookup = (square) => pieceOn(table, square),
  foe?: Piece,
): Fighter {
  const bonuses = cardsBehind(table, piece).map(({ id }) => {
    const card = cardOf(table, id);
    const power = powerIn(table, card);
    const amount =
      stance === 'attack' ? card.attackBonus?.(power, foe) : card.defenceBonus?.(power, piece, lookup);
    return { source: id, amount: amount ?? 0 };
  });
  if (stance === 'defence') bonuses.push({ source: FATIGUE, amount: -fatigueOf(piece) });
  return {
    color: piece.color,
    roles: rolesIn(piece),
    dice: diceOf(table, championOf(table, piece, stance), stance),
    bonuses: bonuses.filter(({ amount }) => amount !== 0),
  };
}

export interface MatchUp {
  attacker: Fighter;
  defender: Fighter;
  /** One card for each hold that is rolled again. */
  rerolls: CardId[];
  /** The card that would turn a loss into a hold. */
  saver: Card | undefined;
  chance: number;
}

/** A battle before it is rolled, with every card in play counted. `attacking` is what travels. */
export function matchUp(table: Table, attacking: Piece, defending: Piece, lookup?: Lookup): MatchUp {
  const attacker = fighterOf(table, attacking, 'attack', lookup, defending);
  const defender = fighterOf(table, defending, 'defence', lookup);
  const rerolls = table.playedThisTurn.filter((id) => cardOf(table, id).rerolls?.(defending));
  const saver = equipsOf(defending).find(({ id }) => cardOf(table, id).savesOnce);
  const once = winChance(attacker.dice, defender.dice, bonusOf(attacker) - bonusOf(defender));
  return { attacker, defender, rerolls, saver, chance: saver ? 0 : 1 - (1 - once) ** (rerolls.length + 1) };
}

export const strikesFromAfar = (table: Table, attacking: Pick<Piece, 'parts'>): boolean =>
  equipsOf(attacking).some(({ id }) => cardOf(table, id).strikesFromAfar);
