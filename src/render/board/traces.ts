import type { Change } from '../../engine/state/changes.js';
import { type GameEvent, losses } from '../../engine/state/events.js';
import type { Square } from '../../engine/vocabulary.js';

/** The squares where events did something that the last move's colour does not show. */
export interface Traces {
  held: Square[];
  destroyed: Square[];
  /** A card placed, swapped, equipped or won over the piece there, or sent one away. */
  touched: Square[];
}

function touchedBy(change: Change): Square[] {
  if (change.type === 'swapped') return change.pieces.map(({ square }) => square);
  if (change.type === 'sent') return [change.from, change.piece.square];
  return 'piece' in change && change.type !== 'destroyed' && change.type !== 'spent'
    ? [change.piece.square]
    : [];
}

export function tracesOf(events: readonly GameEvent[]): Traces {
  const traces: Traces = { held: [], destroyed: losses(events).map(({ square }) => square), touched: [] };
  for (const event of events) {
    if (event.type === 'battle' && event.outcome !== 'wounded') traces[event.outcome].push(event.square);
    if ('changes' in event) traces.touched.push(...event.changes.flatMap(touchedBy));
  }
  return traces;
}
