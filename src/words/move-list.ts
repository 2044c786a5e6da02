import type { Deed } from '../engine/record/deeds.js';
import type { GameEvent } from '../engine/state/events.js';
import { cardName } from './card-faces.js';
import { say } from './say.js';

/** With the rest of a board's text, this stays within a message and a phone's screen. */
const LONGEST = 600;

function briefly(event: GameEvent, index: number, events: GameEvent[]): string[] {
  if (event.type === 'move')
    return [
      event.held || event.wounds
        ? say(event.held ? 'list-held' : 'list-wounded', { san: event.san })
        : event.san,
    ];
  if (event.type === 'card') return [`[${cardName(event.card)}]`];
  const isUse = event.type === 'effect' && !events.slice(0, index).some(({ type }) => type === 'move');
  if (isUse) return [`[${cardName(event.card)}]`];
  return event.type === 'pass' ? [say('list-pass')] : [];
}

export const deedWords = ({ events }: Deed): string =>
  events.flatMap(briefly).join(' ') || say('list-discard');

/** "12... [Whetstone] Nxe4 (held)" */
export const turnLabel = (turn: Deed): string =>
  `${turn.number}${turn.color === 'white' ? '.' : '...'} ${deedWords(turn)}`;

/** The turns around the one at `current`, which is in bold: as many as fit. */
export function moveList(turns: readonly Deed[], current = turns.length - 1, longest = LONGEST): string {
  let [from, to] = [Math.max(0, current), Math.max(0, current)];
  const textOf = () =>
    turns
      .slice(from, to + 1)
      .map((turn, index) => {
        const words = turn.color === 'white' || index === 0 ? turnLabel(turn) : deedWords(turn);
        return from + index === current ? `**${words}**` : words;
      })
      .join(' ');
  while ((from > 0 || to < turns.length - 1) && textOf().length < longest)
    [from, to] = [Math.max(0, from - 1), Math.min(turns.length - 1, to + 1)];
  return `${from > 0 ? '… ' : ''}${textOf()}${to < turns.length - 1 ? ' …' : ''}`;
}
