import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { OnVacation } from '../games/clocks/coming-back.js';
import { STALE } from '../games/play/edit.js';
import { NotShown } from '../games/play/watching.js';
import { Refusal, RuleRefusal, StoreError, UnreadableRecord } from '../games/refusal.js';
import type { Phrase } from '../phrases/phrase.js';
import { phrase } from '../phrases/phrase.js';
import { ruleRefusalWords } from '../words/action-refusals.js';
import { say } from '../words/say.js';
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
    readonly phrase: Phrase,
    readonly status: ContentfulStatusCode = STATUSES[code],
  ) {
    super(phrase.key);
  }

  get body(): Refused {
    return { code: this.code, message: say(this.phrase) };
  }
}

export const signedOut = (): WebRefusal => new WebRefusal('signed-out', phrase('web-signed-out'));

export const busy = (what: 'requests' | 'boards' | 'own-boards' | 'connection'): WebRefusal =>
  new WebRefusal('busy', phrase(`web-busy-${what}`));

function ofGame(refusal: Refusal): WebRefusal {
  if (refusal.message === STALE) return new WebRefusal('stale', phrase('web-stale'));
  const why =
    refusal instanceof RuleRefusal ? ruleRefusalWords(refusal) : say(refusal.phrase).replaceAll('`', '');
  const code =
    refusal instanceof OnVacation ? 'on-vacation' : refusal instanceof NotShown ? 'gone' : 'refused';
  return new WebRefusal(code, phrase('web-refused', { why }));
}

/** What to tell the page about anything that was thrown. It never quotes a fault, which could hold a secret. */
export function refusalOf(error: unknown, report: Report): WebRefusal {
  if (error instanceof WebRefusal) return error;
  if (error instanceof Refusal) return ofGame(error);
  report(error, 'The touch board could not answer');
  if (error instanceof StoreError) return new WebRefusal('trouble', phrase('web-storage'));
  return new WebRefusal(
    'trouble',
    phrase(error instanceof UnreadableRecord ? 'web-unreadable' : 'web-fault'),
    500,
  );
}
