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
  /** Knook has taken it, and the state that shows it is still to come. */
  isApplied?: boolean;
  /** A try went unanswered, and may have been applied. */
  isInDoubt?: boolean;
};

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const doubtWords = ({ subject, verb }: Sending): string =>
  `No answer yet, so **${subject}** may not have been ${verb}. This page keeps trying, and it will count only once.`;

export const doneWords = ({ subject, verb }: Sending): string => `**${subject}** was ${verb}.`;

/** Knook forgets an id in time, and a phone may sleep for longer. So a repeat says where to look in the game. */
export const bodyOf = ({ body, after, isInDoubt }: Sending): Sending['body'] =>
  isInDoubt && after !== undefined ? { ...body, after } : body;

/** Only the game's own refusal shows that an earlier try was not applied either. */
export const refusedWords = ({ subject, verb, isInDoubt }: Sending, { code, message }: Refused): string =>
  isInDoubt && code !== 'stale' && code !== 'refused'
    ? `The thread shows whether **${subject}** was ${verb}. ${message}`
    : `**${subject}** was not ${verb}. ${message}`;
