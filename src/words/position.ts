import { signed } from '../engine/dice/dice-table.js';
import { kingDangers } from '../engine/rules/danger.js';
import { checkedKing, type View } from '../engine/rules/view.js';
import { isWounded, type Piece, rolesIn, type Table } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { bySquare, COLORS, type Color, ROLES } from '../engine/vocabulary.js';
import { colorNoun, pieceNoun, roleNoun } from '../phrases/nouns.js';
import { cardName } from './card-faces.js';
import { kingDangerWords } from './danger.js';
import { clauses, labelled, say, sayTitle } from './say.js';
import { clip } from './text.js';

/** Kings first and pawns last, like pieces from file a. */
export const byImportance = (a: Piece, b: Piece): number =>
  ROLES.indexOf(rolesIn(a)[0] ?? 'wall') - ROLES.indexOf(rolesIn(b)[0] ?? 'wall') ||
  bySquare(a.square, b.square);

export const pieceLabel = (piece: Piece): string => `${sayTitle(pieceNoun(rolesIn(piece)))} ${piece.square}`;

/** "(Whetstone, fatigue -1)", or for a pair "(rook: Whetstone)" */
export function burdenWords({ parts }: Piece): string {
  const burdens = parts.flatMap(({ role, equips = [], fatigue, wounded }) => {
    const names = [
      ...(wounded ? [say('position-wounded')] : []),
      ...equips.map(({ id }) => cardName(id)),
      ...(fatigue ? [say('position-fatigue', { amount: signed(-fatigue) })] : []),
    ];
    return names.length === 0
      ? []
      : parts.length > 1
        ? labelled(say(roleNoun(role)), names.join(', '))
        : names.join(', ');
  });
  return burdens.length > 0 ? ` (${clauses(burdens)})` : '';
}

/** How the kings stand, in a game with two lives. */
export function livesWords({ house, pieces, outcome }: Table): string | null {
  if (!house?.lives || outcome) return null;
  const [first, second] = pieces.filter(isWounded);
  if (!first) return say('lives-none-wounded');
  return second ? say('lives-both-wounded') : say('lives-one-wounded', { color: colorNoun(first.color) });
}

function armyWords(view: View, color: Color, countsPawns: boolean): string {
  const army = view.pieces.filter((each) => each.color === color).sort(byImportance);
  const isCounted = (piece: Piece) => countsPawns && rolesIn(piece).join() === 'pawn' && !burdenWords(piece);
  const squares = new Map<string, string[]>();
  for (const piece of army.filter((each) => !isCounted(each))) {
    const name = say(pieceNoun(rolesIn(piece)));
    squares.set(name, [...(squares.get(name) ?? []), piece.square + burdenWords(piece)]);
  }
  const pawns = army.filter(isCounted).length;
  const kinds = [...squares].map(([name, at]) => `${name} ${at.join(', ')}`);
  if (pawns > 0) kinds.push(say('position-plain-pawns', { count: pawns }));
  return say('position-army', { color: colorNoun(color), pieces: clauses(kinds) });
}

const fieldWords = ({ fields }: View): string[] =>
  COLORS.filter((color) => fields[color].length > 0).map((color) =>
    say('position-field', {
      color: colorNoun(color),
      cards: fields[color].map(({ id }) => cardName(id)).join(', '),
    }),
  );

const turnWords = (view: View): string =>
  say(`position-${checkedKing(view) && !view.outcome ? 'check' : view.phase}`, {
    colors: view.waitingOn.map(colorNoun),
  });

const handWords = ({ variant, phase, handSizes }: View): string[] =>
  variantOf(variant).cards && phase === 'play' ? [say('position-hands', handSizes)] : [];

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
