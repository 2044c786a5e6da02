import type { GameEvent } from '../../engine/state/events.js';
import type { Square } from '../../engine/vocabulary.js';

/** The squares where events did something that the last move's colour does not show. */
export interface Traces {
  held: Square[];
  destroyed: Square[];
  touched: Square[];
}

export function tracesOf(events: readonly GameEvent[]): Traces {
  const traces: Traces = { held: [], destroyed: [], touched: [] };
  for (const event of events) {
    if (event.type === 'battle') traces[event.outcome].push(event.square);
  }
  return traces;
}
