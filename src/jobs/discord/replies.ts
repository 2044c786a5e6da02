import { MessageFlags, type REST, Routes } from 'discord.js';
import type { Backend } from '../../games/backend.js';
import { personalLink } from '../../games/play/links.js';
import type { Message } from '../../messages/message.js';
import { withPersonalLink } from '../../messages/play/touch-board.js';
import type { QueuedReply } from '../../messages/queued-reply.js';
import { troubleWords } from '../../messages/trouble.js';
import { inLanguage } from '../../words/language.js';
import { codeOf, setbackOf } from './discord.js';
import type { PieceEmojis } from './emojis.js';
import { pastFilters } from './filters.js';
import { requestFor, type Upload } from './pictures.js';

type Report = (error: unknown, what: string) => void;
/** What a worker answers through. */
export interface Webhooks {
  rest: REST;
  emojis: PieceEmojis;
}
type Answer = QueuedReply['message'];

/** The interaction has expired, or its message was dismissed. */
const NOBODY_WAITS = [10_008, 10_015, 50_027];

function drawn(message: Message, uploads: Upload[], report: Report) {
  try {
    return { request: requestFor(message, uploads), isWhole: true };
  } catch (error) {
    report(error, 'A private picture could not be drawn');
    return { request: requestFor({ content: troubleWords(error) }), isWhole: false };
  }
}

async function send(
  rest: REST,
  { applicationId, token, via, messageId }: QueuedReply,
  message: Answer,
  uploads: Upload[],
  report: Report,
): Promise<string | null> {
  const { request, isWhole } = drawn(message, uploads, report);
  const isPublic = isWhole && message.isPublic;
  const waiting = Routes.webhookMessage(applicationId, token, messageId);
  if (via === 'edit' || (via === 'public-edit' && isPublic))
    return ((await rest.patch(waiting, { ...request, auth: false })) as { id: string }).id;
  if (via === 'public-edit') await rest.delete(waiting, { auth: false });
  const body = { ...request.body, ...(!isPublic && { flags: MessageFlags.Ephemeral }) };
  return rest.post(Routes.webhook(applicationId, token), { ...request, body, auth: false }).then(
    (sent) => (sent as { id: string }).id,
    (error) => {
      const setback = setbackOf(error);
      if (setback.kind !== 'passing' || setback.refusal || codeOf(error)) throw error;
      // A follow-up has no nonce and cannot be looked for, so a second try could show it twice.
      report(error, 'An answer may not have been delivered');
      return null;
    },
  );
}

/**
 * Draws a private answer and delivers it by the interaction's own token, outside the global rate limit.
 * Gives the message's id, or null if nothing more is to be sent to it.
 */
export function deliver(
  { rest, emojis }: Webhooks,
  reply: QueuedReply,
  report: Report,
  uploads: Upload[] = [],
  link: string | null = null,
): Promise<string | null> {
  return inLanguage(reply.language, () =>
    pastFilters({
      write: (without) => (link && !without.links ? withPersonalLink(reply.message, link) : reply.message),
      uploads,
      send: (message, files) =>
        emojis.sendWith(reply.applicationId, message, (dressed) => send(rest, reply, dressed, files, report)),
      report,
    }),
  ).catch((error) => (NOBODY_WAITS.includes(codeOf(error) ?? 0) ? null : Promise.reject(error)));
}

/** The same, with the personal link that it asks for. A Redis that is full must not cost anyone their board. */
export async function deliverLinked(
  backend: Backend,
  webhooks: Webhooks,
  reply: QueuedReply,
  report: Report,
): Promise<string | null> {
  const link = reply.link ? await personalLink(backend, reply.link).catch(() => null) : null;
  return deliver(webhooks, reply, report, [], link);
}
