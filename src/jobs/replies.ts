import { MessageFlags, type REST, Routes } from 'discord.js';
import type { Backend } from '../games/backend.js';
import { personalLink } from '../games/links.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { withPersonalLink } from '../messages/touch-board.js';
import { troubleWords } from '../messages/trouble.js';
import { codeOf, evenWithoutLink } from './discord.js';
import { requestFor, type Upload } from './pictures.js';

/** The interaction has expired, or its message was dismissed. */
const NOBODY_WAITS = [10_008, 10_015, 50_027];

async function send(
  rest: REST,
  { applicationId, token, via, messageId, message }: QueuedReply,
  { body, files }: ReturnType<typeof requestFor>,
): Promise<string | null> {
  try {
    const sent = await (via === 'edit'
      ? rest.patch(Routes.webhookMessage(applicationId, token, messageId), { body, files, auth: false })
      : rest.post(Routes.webhook(applicationId, token), {
          body: { ...body, ...(!message.isPublic && { flags: MessageFlags.Ephemeral }) },
          files,
          auth: false,
        }));
    return (sent as { id: string }).id;
  } catch (error) {
    if (NOBODY_WAITS.includes(codeOf(error) ?? 0)) return null;
    throw error;
  }
}

/**
 * Draws a private answer and delivers it by the interaction's own token, outside the global rate limit.
 * Gives the message's id, or null if nobody waits for it.
 */
export function deliver(
  rest: REST,
  reply: QueuedReply,
  report: (error: unknown, what: string) => void,
  uploads: Upload[] = [],
): Promise<string | null> {
  try {
    return send(rest, reply, requestFor(reply.message, uploads));
  } catch (error) {
    report(error, 'A private picture could not be drawn');
    const message = { content: troubleWords(error) };
    return send(rest, { ...reply, message }, requestFor(message));
  }
}

/** The same, with the personal link that it asks for. A Redis that is full must not cost anyone their board. */
export async function deliverLinked(
  backend: Backend,
  rest: REST,
  reply: QueuedReply,
  report: (error: unknown, what: string) => void,
): Promise<string | null> {
  const link = reply.link ? await personalLink(backend, reply.link).catch(() => null) : null;
  return evenWithoutLink(link, report, (url) =>
    deliver(rest, url ? { ...reply, message: withPersonalLink(reply.message, url) } : reply, report),
  );
}
