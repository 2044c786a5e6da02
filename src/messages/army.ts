import { isDark, squaresOf } from '../engine/board/geometry.js';
import { depthOf } from '../engine/cards/targets.js';
import { type Marks, squareTargets } from '../engine/marks.js';
import { armyOf, fixedPlacements, makeFormation, standardFormation } from '../engine/rules/formation.js';
import type { Placement } from '../engine/state/action.js';
import { rolesIn } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { type Color, capitalize, type Square } from '../engine/vocabulary.js';
import { type Army, MAX_ARMY_NAME } from '../games/armies.js';
import type { Look } from '../games/look.js';
import { choiceRows } from './choice-rows.js';
import { button, buttonRows, type Id, menus } from './controls.js';
import type { Form } from './form.js';
import type { Message, PictureOrder } from './message.js';
import { bySquare, ownBoard } from './position.js';
import { lines, plain } from './text.js';

// An army that is being arranged is stored nowhere. It travels in the ids of a message that only its owner is sent.

const toCode = (formation: string): string => formation.replaceAll('.', '_').replaceAll('/', '=');
export const fromCode = (code: string): string => code.replaceAll('_', '.').replaceAll('=', '/');

export interface Arrangement {
  look: Look;
  color: Color;
  formation: string;
  /** The formation of this player's last game. */
  last: string | undefined;
  saved: Army[];
}

const idOf = ({ look }: Arrangement, verb: string, formation: string, ...rest: string[]): Id => [
  `army-${verb}`,
  look.game.id,
  toCode(formation),
  ...rest,
];

const placedIn = ({ look, color, formation }: Arrangement): Placement[] =>
  armyOf(variantOf(look.view.variant), color, formation)
    .flatMap((piece) => rolesIn(piece).map((role) => ({ role, square: piece.square })))
    .sort((a, b) => bySquare(a.square, b.square));

const labelOf = ({ role, square }: Placement): string => `${capitalize(role)} ${square}`;

/** The alt text leaves the army out, as it is a secret. The buttons of the same message give it. */
function armyPicture(look: Look, color: Color, placed: Placement[], marks?: Marks): PictureOrder {
  const army = placed.map(({ role, square }) => ({ square, color, parts: [{ role }] }));
  const view = { ...look.view, pieces: [...look.view.pieces, ...army] };
  return { ...ownBoard({ ...look, view }, marks), alt: 'Your army, which only you can see.' };
}

function originWords({ look, formation, last, saved }: Arrangement): string {
  const named = saved.find((army) => army.formation === formation);
  if (named) return `your army **${plain(named.name)}**`;
  if (formation === standardFormation(variantOf(look.view.variant))) return 'the standard army';
  return formation === last ? 'the army that you used last time' : 'your army';
}

/** The army as it would stand, with a button for each piece that can be moved. */
export function armyPanel(arrangement: Arrangement, lead?: string): Message {
  const { look, color, formation, last, saved } = arrangement;
  const placed = placedIn(arrangement);
  const standard = standardFormation(variantOf(look.view.variant));
  const isSaved = saved.some((army) => army.formation === formation);
  const savedMenu = menus(
    'Open a saved army',
    ['army-show', look.game.id, 'saved'],
    saved.map((army) => ({ label: army.name, value: toCode(army.formation) })),
  );
  return {
    content: lines(
      lead,
      `This is ${originWords(arrangement)}. Press **Use this army**, or first tap a piece to move it.`,
      '-# It stays secret until both sides are ready. The king, queen and pawns are fixed.',
    ),
    rows: [
      ...choiceRows({
        groups: [placed.map((each) => ({ label: labelOf(each), value: each.square }))],
        idFor: (square) => idOf(arrangement, 'lift', formation, square),
        more: 'More pieces',
        room: 2,
      }),
      ...buttonRows(
        button('Standard', idOf(arrangement, 'show', standard, 'standard')),
        button('Random', ['army-random', look.game.id]),
        !!last && last !== standard && button('Same as last time', idOf(arrangement, 'show', last, 'last')),
      ),
      ...savedMenu,
      ...buttonRows(
        button('Use this army', idOf(arrangement, 'use', formation), 'yes'),
        button(isSaved ? 'Rename' : 'Save', idOf(arrangement, 'name', formation)),
        isSaved && button('Delete', idOf(arrangement, 'delete', formation), 'danger'),
      ),
    ],
    picture: armyPicture(look, color, placed),
  };
}

/** Where one piece can go. Like pieces stand on different colours, so each keeps its own. */
export function swapStep(arrangement: Arrangement, from: Square): Message {
  const { look, color, formation } = arrangement;
  const variant = variantOf(look.view.variant);
  const placed = placedIn(arrangement);
  const lifted = placed.find(({ square }) => square === from);
  if (!lifted) return armyPanel(arrangement);
  const fixed = fixedPlacements(variant, color).map(({ square }) => square);
  const squares = squaresOf(variant)
    .filter((square) => depthOf(variant, color, square) < variant.pawnRank && isDark(square) === isDark(from))
    .filter((square) => square !== from && !fixed.includes(square))
    .sort(bySquare);
  const tapOf = (to: Square) => {
    const other = placed.find(({ square }) => square === to);
    const swapped = placed.map((each) =>
      each === lifted ? { ...each, square: to } : each === other ? { ...each, square: from } : each,
    );
    return {
      label: other ? `Swap with ${other.role} ${to}` : to,
      value: toCode(makeFormation(variant, color, swapped)),
      style: 'main' as const,
    };
  };
  const isFree = (to: Square) => placed.every(({ square }) => square !== to);
  return {
    content: lines(
      `**${labelOf(lifted)}**: where to?`,
      '-# A piece stays on its colour of square, as two like pieces must stand on different colours.',
    ),
    rows: choiceRows({
      groups: [squares.filter((to) => !isFree(to)).map(tapOf), squares.filter(isFree).map(tapOf)],
      idFor: (code) => ['army-show', look.game.id, code],
      more: 'More squares',
      extras: [[button('Back', idOf(arrangement, 'show', formation))]],
    }),
    picture: armyPicture(look, color, placed, { selected: [from], targets: squareTargets(squares) }),
  };
}

export const nameForm = (arrangement: Arrangement): Form => ({
  id: idOf(arrangement, 'save', arrangement.formation),
  title: 'Save this army',
  label: 'Its name',
  maxLength: MAX_ARMY_NAME,
});

export const armyPlaced = (look: Look, color: Color): Message =>
  look.view.phase === 'setup'
    ? {
        content: 'Your army is placed. It stays secret until your opponent has set up too.',
        picture: armyPicture(look, color, []),
      }
    : { content: 'Your army is placed. Both armies are now shown in the thread.', picture: ownBoard(look) };
