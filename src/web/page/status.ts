import { kingThreats } from '../../engine/rules/danger.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { COLORS, listed } from '../../engine/vocabulary.js';
import { cardName } from '../../words/card-faces.js';
import { kingDangerWords } from '../../words/danger.js';
import { aftermathWords, outcomeWords } from '../../words/narration.js';
import { attackersWords } from '../../words/unconverted.js';
import type { State } from '../protocol.js';
import type { Notice } from './link/losses.js';
import type { Sending } from './link/sending.js';
import { NAME_MARKS } from './parts/rich.js';

// What the page says of how the game stands.

export const isWaitedOn = ({ waitingOn, viewer }: View): boolean =>
  waitingOn.some((color) => color === viewer);

/** Null if it is for the viewer to act. */
export function waitingWords(view: View): string | null {
  if (view.outcome) return outcomeWords(view.outcome, NAME_MARKS, variantOf(view.variant));
  if (isWaitedOn(view)) return null;
  const task = view.phase === 'setup' ? 'set up' : view.phase === 'order' ? 'choose who goes first' : 'move';
  return `Waiting for **${listed(view.waitingOn.map((color) => NAME_MARKS[color]))}** to ${task}.`;
}

const WATCHING = 'You are watching. If you play in this game, `/board` in its thread signs you in.';

/** The same, for the game as it stands. */
export function presentWords(view: View): string | null {
  const waiting = waitingWords(view);
  return view.viewer === 'spectator' && !view.outcome ? `${waiting} ${WATCHING}` : waiting;
}

/** What came of the player's last action, and the gist of the last turn, whose story a phone shows only further down. */
export function leadWords(notice: Notice | null, view: View, events: GameEvent[]): string {
  const cards = events.flatMap((event) =>
    event.type === 'card' && event.color !== view.viewer ? event : [],
  );
  const played =
    cards[0] &&
    `${NAME_MARKS[cards[0].color]} played **${listed(cards.map(({ card }) => cardName(card)))}**.`;
  return [!notice?.isBad && notice?.text, played, ...aftermathWords(events)].filter(Boolean).join(' ');
}

export const dangerWords = (view: View): string[] =>
  (variantOf(view.variant).battles ? COLORS : []).flatMap((color) => {
    const threats = kingThreats(view, color);
    return color === view.viewer && threats.length > 0
      ? `**Your king can be attacked** by ${attackersWords(threats)}.`
      : kingDangerWords(threats);
  });

const PAUSES: Record<NonNullable<State['pause']>, string> = {
  outage: 'Knook cannot post in Discord just now, so the clocks are stopped.',
  thread:
    'Knook cannot post in the thread, so the clocks are stopped. `/games` in Discord tells how to fix it.',
};

/** What the board does not show. */
export function newsWords({ view, offers, pause }: State): string[] {
  return [
    view.stolen.length > 0 && `Taken from your hand: **${listed(view.stolen.map(cardName))}**.`,
    ...offers.map(
      ({ kind, by }) =>
        `${NAME_MARKS[by]} ${kind === 'draw' ? 'offers a **draw**' : 'asks for a **takeback**'}. It is answered in the thread.`,
    ),
    pause && PAUSES[pause],
  ].filter((line) => typeof line === 'string');
}

/** For "e4 was played" and "Your army was not placed". */
export function actionWords(action: Action): Pick<Sending, 'subject' | 'verb'> {
  switch (action.type) {
    case 'move':
      return { subject: action.move, verb: 'played' };
    case 'setup':
      return { subject: 'Your army', verb: 'placed' };
    case 'order':
      return { subject: `Going ${action.first ? 'first' : 'second'}`, verb: 'chosen' };
    case 'pass':
      return { subject: 'Your pass', verb: 'played' };
    default:
      return {
        subject: cardName(action.card),
        verb: { card: 'played', use: 'used', discard: 'discarded' }[action.type],
      };
  }
}
