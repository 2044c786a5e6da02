import type { Deed } from '../../../engine/record/deeds.js';
import type { Viewer } from '../../../engine/rules/view.js';
import type { Action } from '../../../engine/state/action.js';
import type { GameEvent } from '../../../engine/state/events.js';
import type { Refused, Routes } from '../../protocol.js';

type Changing = 'POST act' | 'POST premove' | 'POST clear-premoves';

/** A change that the player has asked for. It keeps its id until Knook has answered, so it is applied once. */
export type Sending = { [Route in Changing]: { route: Route; body: Routes[Route]['body'] } }[Changing] & {
  /** "e4", "Your army" */
  subject: string;
  /** "played", "saved" */
  verb: string;
  /** For an action, how many deeds came before it. */
  after?: number;
  /** A try went unanswered, and may have been applied. */
  isInDoubt?: boolean;
};

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

const KEY = `sending ${location.pathname}`;

/** Keeps it through a reload. A browser may refuse to store anything. */
export function keep(sending: Sending | null): void {
  try {
    if (sending) sessionStorage.setItem(KEY, JSON.stringify(sending));
    else sessionStorage.removeItem(KEY);
  } catch {}
}

export function kept(): Sending | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export const doubtWords = ({ subject, verb }: Sending): string =>
  `No answer yet, so **${subject}** may not have been ${verb}. This page keeps trying, and it will count only once.`;

export const doneWords = ({ subject, verb }: Sending): string => `**${subject}** was ${verb}.`;

/** Only the game's own refusal shows that an earlier try was not applied either. */
export const refusedWords = ({ subject, verb, isInDoubt }: Sending, { code, message }: Refused): string =>
  isInDoubt && code !== 'stale' && code !== 'refused'
    ? `The thread shows whether **${subject}** was ${verb}. ${message}`
    : `**${subject}** was not ${verb}. ${message}`;

function tellsOf(event: GameEvent | undefined, action: Action): boolean {
  if (event?.type === 'move') return action.type === 'move' && event.san === action.move;
  if (event?.type === 'order')
    return action.type === 'order' && action.first === (event.first === event.chooser);
  if (event && 'card' in event) return 'card' in action && event.card === action.card;
  return event?.type === action.type;
}

/** Whether the game holds this action. Knook forgets an id in time, and a phone may sleep for longer. */
export function isRecorded({ body, after = 0 }: Sending, deeds: Deed[], viewer: Viewer | undefined): boolean {
  if (!('action' in body)) return false;
  if (body.action.type === 'setup') return deeds.some(({ color }) => color === viewer);
  const deed = deeds[after];
  return deed?.color === viewer && tellsOf(deed?.events[0], body.action);
}
