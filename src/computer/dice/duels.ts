import { colorOf } from '../../engine/board/cell.js';
import { indexOf, squareAt } from '../../engine/board/geometry.js';
import { originOf, travellerOf, victimSquareOf } from '../../engine/board/move.js';
import { cardOf } from '../../engine/cards/index.js';
import { type Layout, partsIn, pieceAt } from '../../engine/rules/layout.js';
import { matchUp, strikesFromAfar } from '../../engine/rules/match-up.js';
import { type Card, equipsOf, isKing, type Table } from '../../engine/state/table.js';
import { byColor } from '../../engine/vocabulary.js';
import { materialOf } from '../values.js';

export interface Duel {
  chance: number;
  fromAfar: boolean;
  /** What a hold is worth to the attacker, beyond the turn that it spends. */
  ifHeld: number;
}

/** The engine's exact odds for the attacks of a search, each worked out once for its two pieces and square. */
class Duels {
  private readonly known = new Map<number, Map<number, Duel>>();

  /** Only a field card can make the odds depend on where the defender stands. */
  private readonly squareMask: number;

  constructor(
    private readonly table: Table,
    private readonly layout: Layout,
  ) {
    const { white, black } = table.fields;
    this.squareMask = [...white, ...black].some(({ id }) => cardOf(table, id).defenceBonus) ? 255 : 0;
  }

  of(move: number): Duel {
    const { cells } = this.layout.position;
    const traveller = travellerOf(cells[originOf(move)]!, move);
    const square = victimSquareOf(move);
    const key = cells[square]! * 256 + (square & this.squareMask);
    let byVictim = this.known.get(traveller);
    if (!byVictim) {
      byVictim = new Map();
      this.known.set(traveller, byVictim);
    }
    const known = byVictim.get(key);
    if (known) return known;
    const duel = this.assess(traveller, originOf(move), square);
    byVictim.set(key, duel);
    return duel;
  }

  private assess(traveller: number, from: number, square: number): Duel {
    const { layout, table } = this;
    if (!layout.position.variant.battles) return { chance: 1, fromAfar: false, ifHeld: 0 };
    const attacker = { square: squareAt(from), color: colorOf(traveller), parts: partsIn(layout, traveller) };
    const defender = pieceAt(layout, square)!;
    const { chance, saver } = matchUp(
      table,
      attacker,
      defender,
      (at) => pieceAt(layout, indexOf(at)) ?? undefined,
    );
    // An equip that reacts to a hold is assumed to cost the attacker its piece.
    const bites = !isKing(attacker) && equipsOf(defender).some(({ id }) => cardOf(table, id).onHold);
    const ifHeld =
      (saver ? materialOf(layout.position.cells[square]!) / 4 : 0) - (bites ? materialOf(traveller) : 0);
    return { chance, fromAfar: strikesFromAfar(table, attacker), ifHeld };
  }
}

export type DuelsByTurn = Record<'now' | 'reply' | 'later', Duels> & { areFleeting: boolean };

/** This turn's actions count for the first attack alone, and fleeting cards only up to the reply. */
export function duelsByTurn(table: Table, layout: Layout): DuelsByTurn {
  const isFleeting = ({ id }: Card) => cardOf(table, id).fleeting === true;
  const lasting = (cards: Card[] = []) => cards.filter((card) => !isFleeting(card));
  const now = new Duels(table, layout);
  const next = { ...table, playedThisTurn: [] };
  const reply = table.playedThisTurn.some((id) => cardOf(table, id).rerolls) ? new Duels(next, layout) : now;
  const { position, tagged } = layout;
  const inPlay = [table.fields.white, table.fields.black, ...tagged.map(({ equips = [] }) => equips)];
  if (!inPlay.some((cards) => cards.some(isFleeting)))
    return { now, reply, later: reply, areFleeting: false };
  const later = new Duels(
    { ...next, fields: byColor((color) => lasting(table.fields[color])) },
    { position, tagged: tagged.map((part) => ({ ...part, equips: lasting(part.equips) })) },
  );
  return { now, reply, later, areFleeting: true };
}
