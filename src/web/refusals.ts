import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { OnVacation } from '../games/clocks/coming-back.js';
import { STALE } from '../games/play/edit.js';
import { NotShown } from '../games/play/watching.js';
import { Refusal, RuleRefusal, StoreError, UnreadableRecord } from '../games/refusal.js';
import { say } from '../words/say.js';
import { actionRefusalWords, refusalSentence } from '../words/unconverted.js';
import type { RefusalCode, Refused } from './protocol.js';

export type Report = (error: unknown, what: string) => void;

const STATUSES = {
  gone: 404,
  'link-spent': 401,
  'signed-out': 401,
  barred: 403,
  stale: 409,
  'on-vacation': 409,
  refused: 422,
  'bad-request': 400,
  busy: 429,
  unchecked: 503,
  trouble: 503,
} satisfies Record<RefusalCode, ContentfulStatusCode>;

export class WebRefusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly status: ContentfulStatusCode = STATUSES[code],
  ) {
    super(message);
  }

  get body(): Refused {
    return { code: this.code, message: this.message };
  }
}

export const NEW_LINK = "Type /board in the game's thread for a new link.";

export const signedOut = (): WebRefusal =>
  new WebRefusal('signed-out', `This browser is not signed in. ${NEW_LINK}`);

export const linkSpent = (): WebRefusal =>
  new WebRefusal('link-spent', `That personal link has been used or has expired. ${NEW_LINK}`);

export const busy = (why: string): WebRefusal =>
  new WebRefusal('busy', `${why} Try again shortly, or use the game's thread.`);

function ofGame(refusal: Refusal): WebRefusal {
  if (refusal.message === STALE)
    return new WebRefusal('stale', 'The game had already gone on, so nothing more was played or saved.');
  const phrase =
    refusal instanceof RuleRefusal
      ? [refusal.lead, actionRefusalWords(refusal.why)].filter(Boolean).join(': ')
      : say(refusal.phrase).replaceAll('`', '').replace(/\.$/, '');
  if (refusal instanceof OnVacation) return new WebRefusal('on-vacation', refusalSentence(phrase));
  return new WebRefusal(refusal instanceof NotShown ? 'gone' : 'refused', refusalSentence(phrase));
}

/** What to tell the page about anything that was thrown. It never quotes a fault, which could hold a secret. */
export function refusalOf(error: unknown, report: Report): WebRefusal {
  if (error instanceof WebRefusal) return error;
  if (error instanceof Refusal) return ofGame(error);
  report(error, 'The touch board could not answer');
  if (error instanceof StoreError)
    return new WebRefusal('trouble', "Knook's storage is not answering, or is full. Your games are safe.");
  const what =
    error instanceof UnreadableRecord ? 'Knook cannot read this game' : 'Something went wrong in Knook';
  return new WebRefusal('trouble', `${what}. Please tell whoever hosts it.`, 500);
}
