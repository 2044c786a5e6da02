import { cardName, cardOf } from '../engine/cards/index.js';
import { pieceName } from '../engine/pairs.js';
import type { CardId } from '../engine/state/action.js';
import type { Change } from '../engine/state/changes.js';
import type { CardEvent } from '../engine/state/events.js';
import { capitalize, listed, withArticle } from '../engine/vocabulary.js';
import { wordedBy } from './coded.js';
import { standingWords } from './moves.js';
import { partWords } from './targets.js';

// Shorter ways to tell what a card does. A card that has none is told by its printed text.

/** What follows the name of the piece that it goes on. */
const BEARERS: Partial<Record<CardId, string>> = {
  berserker: 'gets −2 DEF, and +{n} ATK except against a king',
  'last-stand': "gets +{n} DEF until its owner's next turn",
  longbow: 'stays on its square when it wins an attack',
  'lucky-charm': 'will survive its first lost defence',
  'puppet-strings': 'changes sides',
  shackles: 'cannot attack',
  'thorn-mail': 'will destroy an attacker that it holds off',
  'tower-shield': 'gets +{n} DEF',
  warhorse: 'may also move as a knight',
  whetstone: 'gets +{n} ATK',
};

/** For a card that changes nothing to be seen. */
const GISTS: Record<CardEvent['type'], Partial<Record<CardId, string>>> = {
  card: {
    'battle-cry': 'a failed attack on a piece this turn is rolled once more',
    'no-quarter': 'every piece on both sides, kings aside, gets −{n} DEF',
    'open-grave': 'its owner may now return a lost pawn instead of moving',
    phalanx: "its owner's pawns and pikemen give +1 DEF to friends beside them, +{n} at most",
    'scouting-report': 'the scouts bring more cards',
    'set-pikes':
      "until its owner's next turn, their pikemen and their pieces within two squares of one, the king aside, get +{n} DEF",
    'spoils-of-war': 'its owner now draws a card whenever their own piece holds',
    wake: 'the fallen are worth new cards',
    'war-drums': "its owner's pawns and militia may also attack straight ahead",
  },
  effect: { 'spoils-of-war': 'the hold earns a card' },
};

const printedOn = (card: CardId): string => `“${cardOf(null, card).text.replace(/\.$/, '')}”`;

/** Empty for a change that destroys no card. */
function destroyedCard(change: Change): string {
  if (change.type === 'equip-destroyed') return `${cardName(change.card)} on ${partWords(change)}`;
  return change.type === 'field-destroyed' ? `${capitalize(change.color)}'s ${cardName(change.card)}` : '';
}

/** Empty for a change that goes without saying. `{n}` stands for the card's power. */
const changeWords = wordedBy<Change, 'type'>('type', {
  placed: ({ piece }) => `${withArticle(pieceName(piece.roles))} appears on ${piece.square}`,
  revived: ({ piece }) => `${withArticle(pieceName(piece.roles))} returns to ${piece.square}`,
  destroyed: ({ piece }) => `${standingWords(piece)} is destroyed`,
  'changed-sides': ({ piece }) => `${standingWords(piece)} changes sides`,
  joined: ({ role, piece }) => `${withArticle(role)} returns and joins ${standingWords(piece)}`,
  sent: ({ from, piece }) => `${standingWords({ ...piece, square: from })} goes to ${piece.square}`,
  swapped: ({ pieces }) => `${listed(pieces.map(standingWords))} swap squares`,
  equipped: (equip) => `${partWords(equip)} ${BEARERS[equip.card] ?? `carries it: ${printedOn(equip.card)}`}`,
  spent: () => '',
  'equip-destroyed': (equip) => `${destroyedCard(equip)} is destroyed`,
  'equip-taken': (equip) => `${cardName(equip.card)} is taken from ${partWords(equip)} into the hand`,
  fielded: () => '',
  'field-destroyed': (field) => `${destroyedCard(field)} is destroyed`,
  stole: ({ from }) => `a card is taken from ${capitalize(from)}'s hand`,
  recovered: ({ card }) => `${cardName(card)} returns to the hand`,
});

/** Several losses to one card are told together, and by side, as they may be both players'. */
function lossesWords(changes: Change[]): string[] {
  const pieces = changes.flatMap((change) => (change.type === 'destroyed' ? change.piece : []));
  return [...new Set(pieces.map(({ color }) => color))].map(
    (side) =>
      `${capitalize(side)} loses ${listed(pieces.filter(({ color }) => color === side).map(standingWords))}`,
  );
}

function changesWords(changes: Change[]): string {
  if (changes.length > 1 && changes.every(({ type }) => type === 'destroyed'))
    return lossesWords(changes).join('; ');
  const swept = changes.map(destroyedCard).filter(Boolean);
  const each = (some: Change[]) => listed([...new Set(some.map(changeWords))].filter(Boolean));
  if (swept.length < 2) return each(changes);
  const others = each(changes.filter((change) => !destroyedCard(change)));
  return `${listed(swept)} are destroyed${others && `; ${others}`}`;
}

/** What a card did: "the knight on b1 gets +2 ATK". */
export function cardEventWords({ type, card, power, changes }: CardEvent): string {
  return (changesWords(changes) || GISTS[type][card] || printedOn(card)).replaceAll('{n}', String(power));
}
