import { cardName } from '../engine/cards/index.js';
import { signed } from '../engine/dice/dice-table.js';
import { dangerMarks } from '../engine/marks.js';
import { pieceName } from '../engine/pairs.js';
import { kingDangers } from '../engine/rules/danger.js';
import { checkedKing, type View } from '../engine/rules/view.js';
import type { GameEvent } from '../engine/state/events.js';
import { type Piece, rolesIn } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import {
  byColor,
  COLORS,
  type Color,
  capitalize,
  counted,
  fileOf,
  listed,
  ROLES,
  rankOf,
  type Square,
} from '../engine/vocabulary.js';
import type { Look, Summary } from '../games/look.js';
import type { Settings } from '../games/records.js';
import { kingDangerWords } from '../words/danger.js';
import { type BoardOrder, MAX_ALT_TEXT, type PictureOrder } from './message.js';
import { clip } from './text.js';

export const bySquare = (a: Square, b: Square): number => fileOf(a) - fileOf(b) || rankOf(a) - rankOf(b);

/** Kings first and pawns last, like pieces from file a. */
export const byImportance = (a: Piece, b: Piece): number =>
  ROLES.indexOf(rolesIn(a)[0] ?? 'wall') - ROLES.indexOf(rolesIn(b)[0] ?? 'wall') ||
  bySquare(a.square, b.square);

export const pieceLabel = (piece: Piece): string =>
  `${capitalize(pieceName(rolesIn(piece)))} ${piece.square}`;

/** "(Whetstone, fatigue -1)", or for a pair "(rook: Whetstone)" */
function burdenWords({ parts }: Piece): string {
  const burdens = parts.flatMap(({ role, equips = [], fatigue }) => {
    const names = [
      ...equips.map(({ id }) => cardName(id)),
      ...(fatigue ? [`fatigue ${signed(-fatigue)}`] : []),
    ];
    return names.length === 0 ? [] : `${parts.length > 1 ? `${role}: ` : ''}${names.join(', ')}`;
  });
  return burdens.length > 0 ? ` (${burdens.join('; ')})` : '';
}

function armyWords(view: View, color: Color, countsPawns: boolean): string {
  const army = view.pieces.filter((each) => each.color === color).sort(byImportance);
  const isCounted = (piece: Piece) =>
    countsPawns && pieceName(rolesIn(piece)) === 'pawn' && !burdenWords(piece);
  const squares = new Map<string, string[]>();
  for (const piece of army.filter((each) => !isCounted(each))) {
    const name = pieceName(rolesIn(piece));
    squares.set(name, [...(squares.get(name) ?? []), piece.square + burdenWords(piece)]);
  }
  const pawns = army.filter(isCounted).length;
  const kinds = [...squares].map(([name, at]) => `${name} ${at.join(', ')}`);
  return `${capitalize(color)}: ${[...kinds, ...(pawns > 0 ? [counted(pawns, 'plain pawn')] : [])].join('; ')}.`;
}

const fieldWords = ({ fields }: View): string[] =>
  COLORS.filter((color) => fields[color].length > 0).map(
    (color) => `${capitalize(color)}'s field: ${fields[color].map(({ id }) => cardName(id)).join(', ')}.`,
  );

function turnWords(view: View): string {
  const waiting = capitalize(listed(view.waitingOn));
  const state = {
    setup: `${waiting} to set up`,
    order: `${waiting} to choose`,
    play: `${waiting} to move`,
    over: 'Game over',
  }[view.phase];
  return `${state}${checkedKing(view) ? ', in check' : ''}.`;
}

const handWords = ({ variant, phase, handSizes }: View): string[] =>
  variantOf(variant).cards && phase === 'play'
    ? [`Cards in hand: White ${handSizes.white}, Black ${handSizes.black}.`]
    : [];

/** The whole position for a screen reader, the most urgent first. Where room is short, the least urgent goes. */
export function positionWords(view: View, room = MAX_ALT_TEXT, threats = kingDangers(view)): string {
  const head = (attackers: number) =>
    [turnWords(view), ...kingDangerWords(threats, attackers), ...fieldWords(view)].join(' ');
  const armies = (countsPawns: boolean) => COLORS.map((color) => armyWords(view, color, countsPawns));
  const whole = [head(3), ...armies(false), ...handWords(view)].join(' ');
  if (whole.length <= room) return whole;
  const share = Math.max(1, Math.floor((room - head(1).length) / 2) - 1);
  const shorter = [armies(false), armies(true), armies(true).map((army) => clip(army, share))];
  return (
    shorter.map((both) => [head(1), ...both].join(' ')).find(({ length }) => length <= room) ??
    clip(head(1), room)
  );
}

/** A warning for each king that can be attacked, in a variant with dice. */
export const dangerLines = (view: View): string[] =>
  kingDangerWords(kingDangers(view)).map((warning) => `⚠️ ${warning}`);

export const orientationFor = ({ orientation }: Settings, own: Color): Color =>
  orientation === 'own' ? own : orientation;

/** Any board, with its description and its kings' dangers. */
export function describedBoard(
  board: Pick<BoardOrder, 'view' | 'names' | 'orientation' | 'theme' | 'events'>,
): PictureOrder & BoardOrder {
  const { view } = board;
  const threats = kingDangers(view);
  const title = `${variantOf(view.variant).name} board. `;
  return {
    kind: 'board',
    alt: title + positionWords(view, MAX_ALT_TEXT - title.length, threats),
    ...board,
    marks: { dangers: dangerMarks(threats) },
  };
}

export const boardOrder = (
  game: Summary,
  view: View,
  { theme }: Settings,
  orientation: Color,
  events: GameEvent[] = [],
): PictureOrder & BoardOrder =>
  describedBoard({ view, names: byColor((color) => game.seats[color].names), orientation, theme, events });

export const ownSide = ({ view, settings }: Look): Color =>
  orientationFor(settings, view.viewer === 'spectator' ? 'white' : view.viewer);

/** The board as this person likes to see it. A king's danger is marked unless `marks` has its own `dangers`. */
export function ownBoard(look: Look, marks?: BoardOrder['marks']): PictureOrder & BoardOrder {
  const order = boardOrder(look.game, look.view, look.settings, ownSide(look));
  return { ...order, marks: { ...order.marks, ...marks } };
}
