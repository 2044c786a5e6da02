import { KING, roleCode } from '../../engine/board/cell.js';
import { byCode } from '../../engine/board/movement.js';
import type { CardDefinition } from '../../engine/cards/card.js';
import { cardOf } from '../../engine/cards/index.js';
import { UNKNOWN_CARD } from '../../engine/rules/view.js';
import type { GameState, Part, Table } from '../../engine/state/table.js';
import { type Color, opposite } from '../../engine/vocabulary.js';
import { VALUES } from '../values.js';

// What cards are worth by their own definitions. The network learns only what is to be added to that.

export const UNKNOWN_WORTH = 50;
/** A card in hand counts for less than in play, so it is played once it does most of what it can. */
const IN_HAND = 0.55;

/** What the card drawn for a won battle is worth, by the victim's role code. */
export const SPOILS = byCode(({ kind }) => (kind === 'token' ? 0 : UNKNOWN_WORTH));

export const worthInHand = ({ id, worth }: CardDefinition): number =>
  id === UNKNOWN_CARD ? UNKNOWN_WORTH : Math.round(worth * IN_HAND);

/** What lasts of a card. The search itself finds what it does for the battles at hand. */
const worthInPlay = (card: CardDefinition): number => (card.fleeting ? 0 : (card.worthInPlay ?? card.worth));

/** Whether little or nothing is left of it once the battles at hand are over. */
export const isForOneMoment = (card: CardDefinition): boolean =>
  card.rerolls !== undefined || worthInPlay(card) < card.worth / 2;

function equipWorth(card: CardDefinition, role: number): number {
  const kingly = card.defenceBonus ? 3 : 0.3;
  const scale = role === KING ? kingly : Math.min(2.2, VALUES[role]! / 320);
  return worthInPlay(card) * scale * (card.hostile ? -1 : 1);
}

/** What a part's equips and fatigue add to its worth. */
export const extrasOf = (table: Table, { role, equips = [], fatigue = 0 }: Part): number =>
  equips.reduce((total, { id }) => total + equipWorth(cardOf(table, id), roleCode(role)), 0) - fatigue * 10;

const sideWorth = ({ table, secrets }: GameState, color: Color): number =>
  secrets.hands[color].reduce((total, { id }) => total + worthInHand(cardOf(table, id)), 0) +
  table.fields[color].reduce((total, { id }) => total + worthInPlay(cardOf(table, id)), 0);

/** What hands and field cards are worth to this side. */
export const offBoardLead = (state: GameState, color: Color): number =>
  sideWorth(state, color) - sideWorth(state, opposite(color));
