import { isDark, squaresOf } from '../engine/board/geometry.js';
import { depthOf } from '../engine/cards/targets.js';
import { squareTargets } from '../engine/marks.js';
import { armyOf, fixedPlacements, makeFormation } from '../engine/rules/formation.js';
import type { View } from '../engine/rules/view.js';
import type { Placement } from '../engine/state/action.js';
import { rolesIn } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { type Color, capitalize, type Square } from '../engine/vocabulary.js';
import type { Tap } from './choice-rows.js';
import type { Step } from './chooser.js';
import { bySquare } from './position.js';
import { lines } from './text.js';

// The steps of arranging an army, for a real game and a private board alike.

export const toCode = (formation: string): string => formation.replaceAll('.', '_').replaceAll('/', '=');
export const fromCode = (code: string): string => code.replaceAll('_', '.').replaceAll('=', '/');

export interface Arranging {
  view: View;
  color: Color;
  formation: string;
}

const armyIn = ({ view, color, formation }: Arranging) => armyOf(variantOf(view.variant), color, formation);

const placedIn = (arranging: Arranging): Placement[] =>
  armyIn(arranging)
    .flatMap((piece) => rolesIn(piece).map((role) => ({ role, square: piece.square })))
    .sort((a, b) => bySquare(a.square, b.square));

const labelOf = ({ role, square }: Placement): string => `${capitalize(role)} ${square}`;

/** The view, with the army as it would stand. */
export const arrangedView = (arranging: Arranging): View => ({
  ...arranging.view,
  pieces: [...arranging.view.pieces, ...armyIn(arranging)],
});

/** One for each piece that can be moved. Its value is its square. */
export const liftTaps = (arranging: Arranging): Tap[] =>
  placedIn(arranging).map((each) => ({ label: labelOf(each), value: each.square }));

/** Where one piece can go. Each tap's value is the code of the army that it makes. Null if no such piece stands there. */
export function placeStep(arranging: Arranging, from: Square): Step | null {
  const { view, color } = arranging;
  const variant = variantOf(view.variant);
  const placed = placedIn(arranging);
  const lifted = placed.find(({ square }) => square === from);
  if (!lifted) return null;
  const fixed = fixedPlacements(variant, color).map(({ square }) => square);
  const squares = squaresOf(variant)
    .filter((square) => depthOf(variant, color, square) < variant.pawnRank && isDark(square) === isDark(from))
    .filter((square) => square !== from && !fixed.includes(square))
    .sort(bySquare);
  const tapOf = (to: Square): Tap => {
    const other = placed.find(({ square }) => square === to);
    const swapped = placed.map((each) =>
      each === lifted ? { ...each, square: to } : each === other ? { ...each, square: from } : each,
    );
    return {
      label: other ? `Swap with ${other.role} ${to}` : to,
      value: toCode(makeFormation(variant, color, swapped)),
      style: 'main',
    };
  };
  const isFree = (to: Square) => placed.every(({ square }) => square !== to);
  return {
    prompt: lines(
      `**${labelOf(lifted)}**: where to?`,
      '-# A piece stays on its colour of square, as two like pieces must stand on different colours.',
    ),
    groups: [squares.filter((to) => !isFree(to)).map(tapOf), squares.filter(isFree).map(tapOf)],
    more: 'More squares',
    marks: { selected: [from], targets: squareTargets(squares) },
  };
}
