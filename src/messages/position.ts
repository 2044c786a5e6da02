import { pieceName } from '../engine/pairs.js';
import { checkedKing, type View } from '../engine/rules/view.js';
import type { GameEvent } from '../engine/state/events.js';
import { type Piece, rolesIn } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import {
  byColor,
  COLORS,
  type Color,
  capitalize,
  fileOf,
  listed,
  ROLES,
  rankOf,
  type Square,
} from '../engine/vocabulary.js';
import type { Look, Summary } from '../games/look.js';
import type { Settings } from '../games/records.js';
import type { BoardOrder, PictureOrder } from './message.js';

export const bySquare = (a: Square, b: Square): number => fileOf(a) - fileOf(b) || rankOf(a) - rankOf(b);

/** Kings first and pawns last, like pieces from file a. */
export const byImportance = (a: Piece, b: Piece): number =>
  ROLES.indexOf(rolesIn(a)[0] ?? 'wall') - ROLES.indexOf(rolesIn(b)[0] ?? 'wall') ||
  bySquare(a.square, b.square);

export const pieceLabel = (piece: Piece): string =>
  `${capitalize(pieceName(rolesIn(piece)))} ${piece.square}`;

function armyWords(view: View, color: Color): string {
  const squares = new Map<string, Square[]>();
  for (const piece of view.pieces.filter((each) => each.color === color).sort(byImportance)) {
    const name = pieceName(rolesIn(piece));
    squares.set(name, [...(squares.get(name) ?? []), piece.square]);
  }
  return `${capitalize(color)}: ${[...squares].map(([name, at]) => `${name} ${at.join(', ')}`).join('; ')}.`;
}

/** The whole position, for a screen reader. */
export function positionWords(view: View): string {
  const waiting = capitalize(listed(view.waitingOn));
  const state = {
    setup: `${waiting} to set up`,
    order: `${waiting} to choose`,
    play: `${waiting} to move`,
    over: 'Game over',
  }[view.phase];
  return [
    `${state}${checkedKing(view) ? ', in check' : ''}.`,
    ...COLORS.map((color) => armyWords(view, color)),
  ].join(' ');
}

export const orientationFor = ({ orientation }: Settings, own: Color): Color =>
  orientation === 'own' ? own : orientation;

export function boardOrder(
  game: Summary,
  view: View,
  settings: Settings,
  orientation: Color,
  events: GameEvent[] = [],
): PictureOrder & BoardOrder {
  return {
    kind: 'board',
    alt: `${variantOf(view.variant).name} board. ${positionWords(view)}`,
    view,
    names: byColor((color) => game.seats[color].names),
    orientation,
    theme: settings.theme,
    events,
  };
}

export const ownSide = ({ view, settings }: Look): Color =>
  orientationFor(settings, view.viewer === 'spectator' ? 'white' : view.viewer);

/** The board as this person likes to see it. */
export const ownBoard = (look: Look, marks?: BoardOrder['marks']): PictureOrder & BoardOrder => ({
  ...boardOrder(look.game, look.view, look.settings, ownSide(look)),
  marks,
});
