import { armyOf, placedIn, randomFormation, rearrangements } from '../../engine/rules/formation.js';
import { imagine, type View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, opposite } from '../../engine/vocabulary.js';
import type { Budget } from '../levels.js';
import { newThink } from './plans.js';
import { Tree } from './tree.js';

/** How many unseen armies a formation is set against. */
const RIVALS = 3;

/** A random formation, improved a piece at a time. The more a level tries, the better it gets, and no two are alike. */
export function chooseFormation(view: View, color: Color, budget: Budget): string {
  const { level, random } = budget;
  const variant = variantOf(view.variant);
  const pick = (count: number) => Math.floor(random() * count);
  const { table, secrets } = imagine(view);
  const think = newThink(budget);
  const rivals = Array.from({ length: RIVALS }, () =>
    armyOf(variant, opposite(color), randomFormation(variant, { pick })),
  );
  const scoreOf = (formation: string) =>
    rivals.reduce((total, rival) => {
      const pieces = [...table.pieces, ...armyOf(variant, color, formation), ...rival];
      const tree = new Tree({ table: { ...table, turn: color, pieces }, secrets }, think);
      tree.evaluate();
      return total + tree.survey.outlook + tree.survey.passed;
    }, 0);

  let best = randomFormation(variant, { pick });
  let score = scoreOf(best);
  for (let trial = 0; trial < 4 * level.cardTrials; trial++) {
    const placed = placedIn(variant, color, best);
    const ways = rearrangements(variant, color, best, placed[pick(placed.length)]?.square ?? '');
    const formation = ways[pick(ways.length)]?.formation ?? best;
    const found = scoreOf(formation);
    if (found > score) [best, score] = [formation, found];
  }
  return best;
}
