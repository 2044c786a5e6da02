import { cardName } from '../engine/cards/index.js';
import { signed } from '../engine/dice/dice-table.js';
import { pieceName } from '../engine/pairs.js';
import { kingDangers } from '../engine/rules/danger.js';
import { checkedKing, type View } from '../engine/rules/view.js';
import { isWounded, type Piece, rolesIn, type Table } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { bySquare, COLORS, type Color, capitalize, counted, listed, ROLES } from '../engine/vocabulary.js';
import { kingDangerWords } from './danger.js';
import { clip } from './text.js';

/** Kings first and pawns last, like pieces from file a. */
export const byImportance = (a: Piece, b: Piece): number =>
  ROLES.indexOf(rolesIn(a)[0] ?? 'wall') - ROLES.indexOf(rolesIn(b)[0] ?? 'wall') ||
  bySquare(a.square, b.square);

export const pieceLabel = (piece: Piece): string =>
  `${capitalize(pieceName(rolesIn(piece)))} ${piece.square}`;

/** "(Whetstone, fatigue -1)", or for a pair "(rook: Whetstone)" */
export function burdenWords({ parts }: Piece): string {
  const burdens = parts.flatMap(({ role, equips = [], fatigue, wounded }) => {
    const names = [
      ...(wounded ? ['wounded'] : []),
      ...equips.map(({ id }) => cardName(id)),
      ...(fatigue ? [`fatigue ${signed(-fatigue)}`] : []),
    ];
    return names.length === 0 ? [] : `${parts.length > 1 ? `${role}: ` : ''}${names.join(', ')}`;
  });
  return burdens.length > 0 ? ` (${burdens.join('; ')})` : '';
}

/** How the kings stand, in a game with two lives. */
export function livesWords({ house, pieces, outcome }: Table): string | null {
  if (!house?.lives || outcome) return null;
  const [first, second] = pieces.filter(isWounded);
  if (!first) return 'Both kings have two lives: a first lost defence only wounds.';
  return second
    ? 'Both kings are wounded (a broken heart): the next to lose a defence is destroyed.'
    : `${capitalize(first.color)}'s king is wounded (a broken heart): its next lost defence ends the game. The other has two lives.`;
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
export function positionWithin(view: View, room: number, threats = kingDangers(view)): string {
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
