import { sideOf } from '../../engine/board/cell.js';
import { indexOf } from '../../engine/board/geometry.js';
import { legalMoves } from '../../engine/board/legal.js';
import { armyOf, randomFormation } from '../../engine/rules/formation.js';
import { layOut } from '../../engine/rules/layout.js';
import type { View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Budget } from '../levels.js';
import { distance } from '../values.js';

/** The best of some random formations, by how well it guards the king and how freely it can move. */
export function chooseFormation(view: View, color: Color, { level, random }: Budget): string {
  const variant = variantOf(view.variant);
  const scored = Array.from({ length: 2 * level.cardTrials }, () => {
    const formation = randomFormation(variant, { pick: (count) => Math.floor(random() * count) });
    const army = armyOf(variant, color, formation);
    const { position } = layOut({ ...view, turn: color, pieces: [...view.pieces, ...army] });
    const guards = army.filter(
      ({ square }) => distance(indexOf(square), position.kings[sideOf(color)]!) === 1,
    );
    return { formation, score: 4 * guards.length + legalMoves(position).length };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).formation;
}
