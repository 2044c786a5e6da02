import type { DecidingRoll, Finding, Luck, Steps } from '../../engine/review.js';
import type { Variant } from '../../engine/variants/index.js';
import { byColor } from '../../engine/vocabulary.js';
import { winningChance } from '../chance.js';

/** What the dice did to the attacker's chance, if this step rolled any. */
export function rollIn(variant: Variant, steps: Steps, index: number, finding: Finding): DecidingRoll | null {
  const { before, events } = steps[index]!;
  const battle = events.find((event) => event.type === 'battle');
  if (!battle) return null;
  const score = battle.outcome !== 'held' ? finding.ifWon : finding.ifHeld;
  return {
    index,
    number: before.table.moveNumber,
    battle,
    before: winningChance(variant, finding.played),
    after: winningChance(variant, score ?? finding.played),
  };
}

const gainOf = ({ before, after }: DecidingRoll): number => after - before;

export function luckOf(rolls: DecidingRoll[]): Luck | null {
  const [decidingRoll] = rolls.toSorted((a, b) => Math.abs(gainOf(b)) - Math.abs(gainOf(a)));
  if (!decidingRoll) return null;
  const attacks = byColor(() => ({ made: 0, won: 0, expected: 0 }));
  let swing = 0;
  for (const roll of rolls) {
    const { attacker, outcome, chance } = roll.battle;
    const own = attacks[attacker.color];
    own.made++;
    own.won += Number(outcome !== 'held');
    own.expected += chance;
    swing += attacker.color === 'white' ? gainOf(roll) : -gainOf(roll);
  }
  return { attacks, swing, decidingRoll };
}
