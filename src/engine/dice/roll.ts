import type { Fighter, Roll } from '../state/events.js';
import { sum } from './dice-table.js';
import type { Dice } from './stream.js';

export const bonusOf = ({ bonuses }: Fighter): number => sum(bonuses.map(({ amount }) => amount));

function rollOnce(attacker: Fighter, defender: Fighter, dice: Dice): Roll {
  const attack = attacker.dice.map((sides) => dice.roll(sides));
  const defence = defender.dice.map((sides) => dice.roll(sides));
  const attackTotal = sum(attack) + bonusOf(attacker);
  const defenceTotal = sum(defence) + bonusOf(defender);
  const byTotals = attackTotal === defenceTotal ? 'tie' : attackTotal > defenceTotal ? 'win' : 'hold';
  const result = sum(defence) === sum(defender.dice) ? 'highest-faces' : byTotals;
  return { attack, defence, attackTotal, defenceTotal, result };
}

/** Rolls until the battle is decided. A tie is always rolled again, and a hold up to `rerolls` times. */
export function rollBattle(attacker: Fighter, defender: Fighter, rerolls: number, dice: Dice): Roll[] {
  const rolls: Roll[] = [];
  for (let holds = 0; holds <= rerolls; ) {
    const roll = rollOnce(attacker, defender, dice);
    rolls.push(roll);
    if (roll.result === 'win') break;
    if (roll.result !== 'tie') holds++;
  }
  return rolls;
}
