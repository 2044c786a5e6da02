import { squareTargets } from '../engine/marks.js';
import { makeFormation, rolesToPlace, squaresOpenTo, standardPlacements } from '../engine/rules/formation.js';
import type { Placement } from '../engine/state/action.js';
import { variantOf } from '../engine/variants/index.js';
import type { Color, Square } from '../engine/vocabulary.js';
import type { Look } from '../games/look.js';
import { formationHelp } from '../words/action-refusals.js';
import { button, buttonRows, menus } from './controls.js';
import type { Message, PictureOrder } from './message.js';
import { ownBoard } from './position.js';
import { lines } from './text.js';

// A set-up under way is the squares chosen so far. It travels in menu values, which only its owner is sent.

/** The alt text leaves the army out, as it is a secret. The text of the same message gives it. */
function armyPicture(look: Look, color: Color, placed: Placement[], targets: Square[] = []): PictureOrder {
  const army = placed.map(({ role, square }) => ({ square, color, parts: [{ role }] }));
  const view = { ...look.view, pieces: [...look.view.pieces, ...army] };
  return {
    ...ownBoard({ ...look, view }, { targets: squareTargets(targets) }),
    alt: 'Your army, which only you can see.',
  };
}

export const setupMenu = (look: Look, color: Color, hasLast: boolean): Message => ({
  content: lines(
    'Set up your army in secret. The king, queen and pawns are fixed; you place the other pieces behind the pawns.',
    `-# Two like pieces must stand on different colours. With \`/setup\` you can also type ${formationHelp(standardPlacements(variantOf(look.view.variant), color))}.`,
  ),
  rows: buttonRows(
    button('Standard', ['army', look.game.id, 'standard'], 'main'),
    button('Random', ['army', look.game.id, 'random']),
    hasLast && button('Same as last time', ['army', look.game.id, 'last']),
    button('Place my own', ['place', look.game.id]),
  ),
  picture: armyPicture(look, color, []),
});

/** The chosen squares up to the first that is not allowed. */
export function placementsFrom({ view }: Look, color: Color, squares: string[]): Placement[] {
  const variant = variantOf(view.variant);
  const placed: Placement[] = [];
  for (const [index, role] of rolesToPlace(variant).entries()) {
    const square = squares[index] ?? '';
    if (!squaresOpenTo(variant, color, placed, role).includes(square)) break;
    placed.push({ role, square });
  }
  return placed;
}

export function placementStep(look: Look, color: Color, placed: Placement[]): Message {
  const { game, view } = look;
  const variant = variantOf(view.variant);
  const roles = rolesToPlace(variant);
  const role = roles[placed.length];
  const chosen = placed.map(({ square }) => square);
  const open = role ? squaresOpenTo(variant, color, placed, role) : [];
  const undo = placed.slice(-1).map((last) => ({
    label: `Undo the ${last.role} on ${last.square}`,
    value: ['undo', ...chosen.slice(0, -1)].join(' '),
  }));
  const next = role
    ? open.map((square) => ({ label: square, value: ['draft', ...chosen, square].join(' ') }))
    : [{ label: 'Use this army', value: `done ${makeFormation(variant, color, placed)}` }];
  const ordinal = placed.some((each) => each.role === role) ? 'second' : 'first';
  return {
    content: lines(
      role
        ? `Where does your ${ordinal} **${role}** stand? (${placed.length + 1} of ${roles.length})`
        : 'Your army is complete.',
      placed.length > 0 && `-# ${placed.map((each) => `${each.role} ${each.square}`).join(', ')}`,
    ),
    rows: [
      ...menus(role ? `Place the ${role}` : 'Use it, or undo', ['place', game.id], [...next, ...undo]),
      ...buttonRows(button('Start again', ['move', game.id])),
    ],
    picture: armyPicture(look, color, placed, open),
  };
}

export const armyPlaced = (look: Look, color: Color): Message =>
  look.view.phase === 'setup'
    ? {
        content: 'Your army is placed. It stays secret until your opponent has set up too.',
        picture: armyPicture(look, color, []),
      }
    : {
        content: 'Your army is placed. Both armies are now shown in the thread.',
        picture: ownBoard(look),
      };
