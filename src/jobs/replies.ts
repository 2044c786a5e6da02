import { UnrecoverableError } from 'bullmq';
import { MessageFlags, type REST, Routes } from 'discord.js';
import { byColor } from '../engine/vocabulary.js';
import type { Backend } from '../games/backend.js';
import type { Mind } from '../games/computer-turn.js';
import { exportGame } from '../games/export.js';
import { hintWords } from '../messages/hint.js';
import type { QueuedReply } from '../messages/queued-reply.js';
import { troubleWords } from '../messages/trouble.js';
import { boardPicture } from '../render/board/scene.js';
import { makeGif } from '../render/raster/gif.js';
import { codeOf } from './discord.js';
import { requestFor, type Upload } from './pictures.js';

/** Discord takes 10 MiB. */
const MAX_GIF_BYTES = 8 * 2 ** 20;
const HINT_LEVEL = 4;
/** The interaction has expired, or its message was dismissed. */
const NOBODY_WAITS = [10_008, 10_015, 50_027];

async function exportFiles(backend: Backend, gameId: string): Promise<Upload[]> {
  const exported = await exportGame(backend, gameId);
  if (!exported) return [];
  const { game, pgn, views } = exported;
  const names = byColor((color) => game.seats[color].names);
  const frames = views.map(
    (view) => () => boardPicture({ view, names, orientation: 'white', theme: 'classic', steady: true }),
  );
  return [
    { name: `knook-${game.id}.pgn`, contentType: 'text/plain', data: Buffer.from(pgn) },
    {
      name: `knook-${game.id}.gif`,
      contentType: 'image/gif',
      data: await makeGif(frames, MAX_GIF_BYTES),
      alt: 'The game, move by move.',
    },
  ];
}

async function finish(
  backend: Backend,
  mind: Mind,
  { message, chore }: QueuedReply,
): Promise<ReturnType<typeof requestFor>> {
  if (chore?.kind === 'export') return requestFor(message, await exportFiles(backend, chore.gameId));
  if (chore?.kind !== 'hint') return requestFor(message);
  return requestFor({
    ...message,
    content: `${message.content} ${hintWords(chore.view, await mind.choose(chore.view, HINT_LEVEL))}`,
  });
}

/** Finishes a private answer and delivers it by the interaction's own token, outside the global rate limit. */
export async function deliverReply(
  backend: Backend,
  rest: REST,
  mind: Mind,
  reply: QueuedReply,
): Promise<void> {
  const { applicationId, token, via } = reply;
  let failure: unknown;
  const { body, files } = await finish(backend, mind, reply).catch((error) => {
    failure = error;
    return requestFor({ content: troubleWords(error) });
  });
  try {
    if (via === 'edit')
      await rest.patch(Routes.webhookMessage(applicationId, token), { body, files, auth: false });
    else
      await rest.post(Routes.webhook(applicationId, token), {
        body: { ...body, flags: MessageFlags.Ephemeral },
        files,
        auth: false,
      });
  } catch (error) {
    if (!NOBODY_WAITS.includes(codeOf(error) ?? 0)) throw error;
  }
  if (failure) throw new UnrecoverableError(String(failure));
}
