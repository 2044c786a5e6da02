import { kingThreats } from '../../engine/rules/danger.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { COLORS } from '../../engine/vocabulary.js';
import { cardNoun } from '../../phrases/nouns.js';
import { attackersOf, kingDangerWords } from '../../words/danger.js';
import { aftermathWords, outcomeWords } from '../../words/narration.js';
import { say } from '../../words/say.js';
import type { State } from '../protocol.js';
import type { Notice } from './link/losses.js';
import { NAME_MARKS } from './parts/rich.js';

// What the page says of how the game stands.

export const isWaitedOn = ({ waitingOn, viewer }: View): boolean =>
  waitingOn.some((color) => color === viewer);

/** Null if it is for the viewer to act. */
export function waitingWords(view: View): string | null {
  if (view.outcome) return outcomeWords(view.outcome, NAME_MARKS, variantOf(view.variant));
  if (isWaitedOn(view)) return null;
  const task = view.phase === 'over' ? 'play' : view.phase;
  return say(`page-waiting-${task}`, { names: view.waitingOn.map((color) => NAME_MARKS[color]) });
}

/** The same, for the game as it stands. */
export function presentWords(view: View): string | null {
  const waiting = waitingWords(view);
  return view.viewer === 'spectator' && !view.outcome ? `${waiting} ${say('page-spectator')}` : waiting;
}

/** What came of the player's last action, and the gist of the last turn, whose story a phone shows only further down. */
export function leadWords(notice: Notice | null, view: View, events: GameEvent[]): string {
  const cards = events.flatMap((event) =>
    event.type === 'card' && event.color !== view.viewer ? event : [],
  );
  const played =
    cards[0] &&
    say('page-cards-played', {
      name: NAME_MARKS[cards[0].color],
      cards: cards.map(({ card }) => cardNoun(card)),
    });
  return [!notice?.isBad && notice?.text, played, ...aftermathWords(events)].filter(Boolean).join(' ');
}

export const dangerWords = (view: View): string[] =>
  (variantOf(view.variant).battles ? COLORS : []).flatMap((color) => {
    const threats = kingThreats(view, color);
    return color === view.viewer && threats.length > 0
      ? say('page-king-danger', { attackers: attackersOf(threats) })
      : kingDangerWords(threats);
  });

/** What the board does not show. */
export function newsWords({ view, offers, pause }: State): string[] {
  return [
    view.stolen.length > 0 && say('page-stolen', { cards: view.stolen.map(cardNoun) }),
    ...offers.map(({ kind, by }) => say(`page-offer-${kind}`, { name: NAME_MARKS[by] })),
    pause && say(`page-pause-${pause}`),
  ].filter((line) => typeof line === 'string');
}
