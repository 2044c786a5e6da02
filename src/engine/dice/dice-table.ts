import { PIECES } from '../pieces.js';
import type { DiceTable } from '../state/table.js';
import { accept, byRole, copiesIn, type Result, type Role, refuse } from '../vocabulary.js';

export const DICE_TABLE = byRole((role) => ({
  attack: [...PIECES[role].attack],
  defence: [...PIECES[role].defence],
}));

/** What a new game keeps: the dice of its own pieces, so that another variant's piece changes nothing in it. */
export const diceFor = ({ roles }: { roles: readonly Role[] }): DiceTable =>
  Object.fromEntries(roles.map((role) => [role, DICE_TABLE[role]]));

export const MAX_DICE = 20;
export const MAX_SIDES = 100;

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);
export const meanOf = (dice: readonly number[]): number => (sum(dice) + dice.length) / 2;
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A total, which cards can bring below zero. */
export const makeTotal = (total: number): string => (total < 0 ? signed(total) : String(total));

/** `1d12+1d8`, `2d6` or `none`. */
export const makeDice = (dice: readonly number[]): string =>
  [...new Set(dice)].map((sides) => `${copiesIn(dice, sides)}d${sides}`).join('+') || 'none';

export interface DiceRefusal {
  code: 'not-dice' | 'dice-out-of-range';
  text: string;
}

/** Reads dice with any flat bonus, such as `1d12+1d8` or `2d6-1`. */
export function parseDice(text: string): Result<{ dice: number[]; bonus: number }, DiceRefusal> {
  const compact = text.replace(/\s/g, '').toLowerCase();
  if (compact.length > 200 || !/^\d{0,4}d\d{1,4}(\+\d{0,4}d\d{1,4}|[+-]\d{1,3})*$/.test(compact)) {
    return refuse({ code: 'not-dice', text });
  }
  const dice: number[] = [];
  let bonus = 0;
  for (const term of compact.split(/\+|(?=-)/)) {
    const [count, sides] = term.split('d');
    if (sides === undefined) bonus += Number(count);
    else dice.push(...Array<number>(count === '' ? 1 : Number(count)).fill(Number(sides)));
  }
  if (dice.length === 0 || dice.length > MAX_DICE || dice.some((sides) => sides < 2 || sides > MAX_SIDES)) {
    return refuse({ code: 'dice-out-of-range', text });
  }
  return accept({ dice, bonus });
}
