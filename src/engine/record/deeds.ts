import type { GameEvent } from '../state/events.js';
import { type Table, turnsPlayed } from '../state/table.js';
import type { Color } from '../vocabulary.js';

/** What everyone saw of one action, and where it stands in its game. */
export interface Deed {
  color: Color;
  /** The turns played before it. Null before play begins. */
  turn: number | null;
  /** The move number, as in PGN. */
  number: number;
  events: GameEvent[];
}

export const deedOf = (before: Table, color: Color, events: GameEvent[]): Deed => ({
  color,
  turn: before.phase === 'play' ? turnsPlayed(before) : null,
  number: before.moveNumber,
  events,
});

/** One deed for each turn of play, with the events of all its actions. */
export function byTurn(deeds: readonly Deed[]): Deed[] {
  const turns = new Map<number, Deed>();
  for (const deed of deeds) {
    if (deed.turn !== null)
      turns.set(deed.turn, { ...deed, events: [...(turns.get(deed.turn)?.events ?? []), ...deed.events] });
  }
  return [...turns.values()];
}
