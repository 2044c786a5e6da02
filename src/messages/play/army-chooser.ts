import { squareTargets } from '../../engine/marks.js';
import { armyOf, placedIn, type Rearrangement, rearrangements } from '../../engine/rules/formation.js';
import type { View } from '../../engine/rules/view.js';
import type { Placement } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Color, Square } from '../../engine/vocabulary.js';
import { roleNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { say, sayTitle } from '../../words/say.js';
import type { Tap } from './choice-rows.js';
import type { Step } from './chooser.js';

// The steps of arranging an army, for a real game and a private board alike.

export const toCode = (formation: string): string => formation.replaceAll('.', '_').replaceAll('/', '=');
export const fromCode = (code: string): string => code.replaceAll('_', '.').replaceAll('=', '/');

export interface Arranging {
  view: View;
  color: Color;
  formation: string;
}

const armyIn = ({ view, color, formation }: Arranging) => armyOf(variantOf(view.variant), color, formation);

const placedBy = ({ view, color, formation }: Arranging) =>
  placedIn(variantOf(view.variant), color, formation);

const labelOf = ({ role, square }: Placement): string =>
  sayTitle(phrase('target-label-piece', { piece: roleNoun(role), square }));

/** The view, with the army as it would stand. */
export const arrangedView = (arranging: Arranging): View => ({
  ...arranging.view,
  pieces: [...arranging.view.pieces, ...armyIn(arranging)],
});

/** One for each piece that can be moved. Its value is its square. */
export const liftTaps = (arranging: Arranging): Tap[] =>
  placedBy(arranging).map((each) => ({
    label: labelOf(each),
    value: each.square,
    face: { figure: { color: arranging.color, roles: [each.role] }, label: each.square },
  }));

/** Where one piece can go. Each tap's value is the code of the army that it makes. Null if no such piece stands there. */
export function placeStep(arranging: Arranging, from: Square): Step | null {
  const { view, color, formation } = arranging;
  const lifted = placedBy(arranging).find(({ square }) => square === from);
  if (!lifted) return null;
  const ways = rearrangements(variantOf(view.variant), color, formation, from);
  const tapOf = ({ to, swapped, formation: after }: Rearrangement): Tap => ({
    label: swapped ? say('army-swap', { piece: roleNoun(swapped), square: to }) : to,
    value: toCode(after),
    style: 'main',
  });
  const briefOf = (way: Rearrangement): Tap => ({
    ...tapOf(way),
    ...(way.swapped && { face: { figure: { color, roles: [way.swapped] }, label: way.to } }),
  });
  const groups = [ways.filter(({ swapped }) => swapped), ways.filter(({ swapped }) => !swapped)];
  return {
    prompt: [say('choose-target', { label: labelOf(lifted) }), `-# ${say('formation-colour-rule')}`],
    groups: groups.map((group) => group.map(tapOf)),
    brief: groups.map((group) => group.map(briefOf)),
    more: say('more-squares'),
    marks: { selected: [from], targets: squareTargets(ways.map(({ to }) => to)) },
  };
}
