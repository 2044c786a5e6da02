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

const printedOn = (card: CardId): string => `“${cardOf(card).text.replace(/\.$/, '')}”`;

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
  'equip-destroyed': (equip) => `${cardName(equip.card)} on ${partWords(equip)} is destroyed`,
  'equip-taken': (equip) => `${cardName(equip.card)} is taken from ${partWords(equip)} into the hand`,
  fielded: () => '',
  'field-destroyed': ({ card, color }) => `${capitalize(color)}'s ${cardName(card)} is destroyed`,
  stole: ({ from }) => `a card is taken from ${capitalize(from)}'s hand`,
  recovered: ({ card }) => `${cardName(card)} returns to the hand`,
});

/** What a card did: "the knight on b1 gets +2 ATK". */
export function cardEventWords({ type, card, power, changes }: CardEvent): string {
  const phrases = [...new Set(changes.map(changeWords))].filter(Boolean);
  return (listed(phrases) || GISTS[type][card] || printedOn(card)).replaceAll('{n}', String(power));
}
