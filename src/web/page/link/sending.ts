import { cardNoun } from '../../../phrases/nouns.js';
import { say } from '../../../words/say.js';
import type { Refused, Routes } from '../../protocol.js';

type Changing = 'POST act' | 'POST premove' | 'POST clear-premoves';

/** A change that the player has asked for. It keeps its id until Knook has answered, so it is applied once. */
export type Sending = { [Route in Changing]: { route: Route; body: Routes[Route]['body'] } }[Changing] & {
  /** For an action, how many deeds came before it. */
  after?: number;
  /** Knook has taken it, and the state that shows it is still to come. */
  isApplied?: boolean;
  /** A try went unanswered, and may have been applied. */
  isInDoubt?: boolean;
};

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** What was sent, as the catalog's sentences tell it apart. */
function subjectOf(sending: Sending) {
  if (sending.route !== 'POST act')
    return { kind: sending.route === 'POST premove' ? 'premove' : 'clear', name: '' };
  const { action } = sending.body;
  if (action.type === 'move') return { kind: 'play', name: action.move };
  if (action.type === 'order') return { kind: action.first ? 'first' : 'second', name: '' };
  return {
    kind: action.type === 'card' ? 'play' : action.type,
    name: 'card' in action ? cardNoun(action.card) : '',
  };
}

export const sentWords = (
  sending: Sending,
  fate: 'sending' | 'done' | 'refused' | 'doubt' | 'unknown',
): string => say(`page-sent-${fate}`, subjectOf(sending));

/** Knook forgets an id in time, and a phone may sleep for longer. So a repeat says where to look in the game. */
export const bodyOf = ({ body, after, isInDoubt }: Sending): Sending['body'] =>
  isInDoubt && after !== undefined ? { ...body, after } : body;

/** Only the game's own refusal shows that an earlier try was not applied either. */
export function refusedWords(sending: Sending, { code, message }: Refused): string {
  const isUnknown = sending.isInDoubt && code !== 'stale' && code !== 'refused';
  return `${sentWords(sending, isUnknown ? 'unknown' : 'refused')} ${message}`;
}
