import { KING, roleCode } from '../../engine/board/cell.js';
import { byCode } from '../../engine/board/movement.js';
import type { CardDefinition } from '../../engine/cards/card.js';
import { cardOf } from '../../engine/cards/index.js';
import type { Part, Table } from '../../engine/state/table.js';
import { VALUES } from '../values.js';

/** What the card drawn for a won battle is worth, by the victim's role code. */
export const SPOILS = byCode(({ kind }) => (kind === 'token' ? 0 : 65));

/** What lasts of a card. The search itself finds what it does for the battles at hand. */
export const worthInPlay = (card: CardDefinition): number =>
  card.fleeting ? 0 : (card.worthInPlay ?? card.worth);

function equipWorth(card: CardDefinition, role: number): number {
  const kingly = card.defenceBonus ? 3 : 0.3;
  const scale = role === KING ? kingly : Math.min(2.2, VALUES[role]! / 320);
  return worthInPlay(card) * scale * (card.hostile ? -1 : 1);
}

/** What a part's equips and fatigue add to its worth. */
export const extrasOf = (table: Table, { role, equips = [], fatigue = 0 }: Part): number =>
  equips.reduce((total, { id }) => total + equipWorth(cardOf(table, id), roleCode(role)), 0) - fatigue * 10;
