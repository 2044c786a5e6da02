import type { GameEvent } from '../../engine/state/events.js';
import { cardName } from '../../words/card-faces.js';
import { briefMovePhrase } from '../../words/moves.js';
import { colorNames, eventWords, type Names, numberedMove } from '../../words/narration.js';
import { say } from '../../words/say.js';
import { lines } from '../text.js';

/** An event in a post. Whose turn it was is plain there, so a move that takes nothing is told briefly. */
export function toldWords(event: GameEvent, names: Names): string {
  if (event.type !== 'move' || event.kind === 'capture') return eventWords(event, names);
  return say('post-quiet-move', { notation: numberedMove(event), move: briefMovePhrase(event) });
}

/** Cards by name alone, a line for each run of them, and of a battle only its deciding roll. */
function briefWords(events: readonly GameEvent[], names: Names): string {
  const told = events.filter(({ type }) => type !== 'draw');
  return lines(
    ...told.map((event, index) => {
      if (event.type === 'battle') return eventWords({ ...event, rolls: event.rolls.slice(-1) }, names);
      if (event.type !== 'card' && event.type !== 'discard') return toldWords(event, names);
      if (told[index - 1]?.type === event.type) return null;
      const end = told.findIndex(({ type }, at) => at > index && type !== event.type);
      const run = told.slice(index, end < 0 ? undefined : end);
      const cards = run.flatMap((each) => ('card' in each ? `**${cardName(each.card)}**` : []));
      return say(`post-brief-${event.type}`, { name: names[event.color], cards });
    }),
  );
}

/** The events in order, as fully as `room` characters allow. Every card is named, however little room there is. */
export function storyWords(events: readonly GameEvent[], names: Names, room: number): string {
  const colors = colorNames();
  const inFull = (called: Names) => lines(...events.map((event) => toldWords(event, called)));
  return [inFull(names), inFull(colors)].find(({ length }) => length <= room) ?? briefWords(events, colors);
}

/** For a private board: what has happened this turn that the thread does not show yet. */
export const turnSoFarWords = (unposted: readonly GameEvent[], names: Names, room = 700): string =>
  storyWords(unposted, names, room);
