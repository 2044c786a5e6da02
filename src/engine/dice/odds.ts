const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, number>();

/** The chance of each total, by total. */
function totalsOf(dice: readonly number[]): number[] {
  return dice.reduce(
    (chances, sides) => {
      const next = Array<number>(chances.length + sides).fill(0);
      chances.forEach((chance, total) => {
        for (let face = 1; face <= sides; face++)
          next[total + face] = (next[total + face] ?? 0) + chance / sides;
      });
      return next;
    },
    [1],
  );
}

function compute(attack: readonly number[], defence: readonly number[], advantage: number): number {
  const attackTotals = totalsOf(attack);
  let wins = 0;
  let ties = 0;
  // The defence's top total is its highest faces, which hold against anything.
  for (const [defenceTotal, defenceChance] of totalsOf(defence).slice(0, -1).entries()) {
    for (const [attackTotal, attackChance] of attackTotals.entries()) {
      if (attackTotal + advantage > defenceTotal) wins += attackChance * defenceChance;
      else if (attackTotal + advantage === defenceTotal) ties += attackChance * defenceChance;
    }
  }
  return wins / (1 - ties);
}

function nameOf(dice: readonly number[]): string {
  let name = '';
  for (const sides of dice) name += `d${sides}`;
  return name;
}

/** The exact chance that an attack wins. `advantage` is its bonuses less the defence's. */
export function winChance(attack: readonly number[], defence: readonly number[], advantage = 0): number {
  const key = `${nameOf(attack)} ${nameOf(defence)} ${advantage}`;
  let chance = remembered.get(key);
  if (chance === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    chance = compute(attack, defence, advantage);
    remembered.set(key, chance);
  }
  return chance;
}

/** Sums of fractions can miss a certainty by this much. No roll is as unlikely. */
const NOISE = 1e-12;

/** A chance to the nearest of so many steps. It is 0 or 1 only if it is certain. */
export function roundedChance(chance: number, steps = 100): number {
  const doubt = chance > NOISE && chance < 1 - NOISE ? 1 : 0;
  return Math.min(steps - doubt, Math.max(doubt, Math.round(chance * steps))) / steps;
}

export const percent = (chance: number): string => `${(chance * 100).toFixed(2)}%`;
