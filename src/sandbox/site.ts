import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import { readBody } from './api.js';
import { checked } from './limits.js';
import { parseMarkdown } from './markdown.js';
import type { PageState } from './page/state.js';
import type { ApiReply } from './refusal.js';
import { Refusal } from './refusal.js';
import type { Backstage } from './routes/route.js';
import type { World } from './world.js';

const SHOWN_MESSAGES = 80;
const ROOT = new URL('../../', import.meta.url);
const TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css',
  js: 'text/javascript',
  png: 'image/png',
  gif: 'image/gif',
};

const place = { userId: z.string(), channelId: z.string() };
const gesture = z.union([
  z.object({
    ...place,
    command: z.string(),
    options: z.record(z.string(), z.string()).optional(),
    focused: z.string().optional(),
  }),
  z.object({ ...place, messageId: z.string(), customId: z.string(), values: z.array(z.string()).optional() }),
  z.object({ ...place, modalToken: z.string(), texts: z.record(z.string(), z.string()) }),
]);

const stateFor = (world: World, userId: string, channelId: string): PageState => ({
  users: [...world.users.values()],
  channels: [...world.channels.values()].filter(({ deleted }) => !deleted),
  roles: [...world.guilds.values()].flatMap(({ roles = [] }) =>
    roles.map(({ id, name = id }) => ({ id, name })),
  ),
  commands: world.commands,
  messages: world
    .historyOf(channelId)
    .filter(({ visibleTo }) => (visibleTo ?? userId) === userId)
    .slice(-SHOWN_MESSAGES)
    .map((message) => ({ ...message, markup: parseMarkdown(message.content) })),
});

function sendFile(response: ServerResponse, name: string, bytes: Buffer | undefined): null {
  if (!bytes) throw new Refusal(404, 0, 'Not found');
  response.writeHead(200, {
    'content-type': TYPES[name.split('.').at(-1) ?? ''] ?? 'text/plain; charset=utf-8',
    'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
  });
  response.end(bytes);
  return null;
}

function streamChanges(world: World, response: ServerResponse): null {
  const notify = () => response.write('data: changed\n\n');
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 1000\n\n');
  world.on('saved', notify);
  response.on('close', () => world.off('saved', notify));
  return null;
}

/** Serves the page and what it asks for. Returns null when it has answered by itself. */
export async function serveSite(
  { world, interactions }: Backstage,
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<ApiReply | null> {
  const { pathname, searchParams } = url;
  if (pathname === '/changes') return streamChanges(world, response);
  if (pathname === '/state')
    return {
      status: 200,
      body: stateFor(world, searchParams.get('user') ?? '', searchParams.get('channel') ?? ''),
    };
  if (pathname === '/gesture' && request.method === 'POST') {
    const interaction = interactions.prepare(checked(gesture, (await readBody(request)).body));
    interactions.deliver(interaction);
    if (!(await interaction.answered)) throw new Refusal(504, 0, 'The application did not respond.');
    const { choices, open, token } = interaction;
    return { status: 200, body: { choices, ...(open && { modal: open.modal, token }) } };
  }
  const [, id, picture = ''] = /^\/uploads\/(\d+)\/(?:.*(\.png|\.gif)$)?/.exec(pathname) ?? [];
  if (id) return sendFile(response, picture, world.journal.upload(id));
  const name = pathname === '/' ? 'index.html' : (/^\/([a-z-]+\.(?:js|css))$/.exec(pathname)?.[1] ?? 'none');
  const file = new URL(`${name.endsWith('.js') ? 'dist/sandbox/page' : 'assets/sandbox'}/${name}`, ROOT);
  return sendFile(response, name, await readFile(file).catch(() => undefined));
}
