import type { MessageBody } from './limits.js';
import { type Attachment, type Component, EPHEMERAL, LOADING, type Message, SILENT } from './model.js';
import { invalid, Refusal } from './refusal.js';
import { BOT, type World } from './world.js';

export const MAX_UPLOAD = 10 * 2 ** 20;

export interface Upload {
  /** The n of `files[n]`. */
  slot: string;
  filename: string;
  bytes: Buffer;
}

export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

function pingedBy({ content, allowed_mentions: allowed }: MessageBody): string[] {
  const parses = (kind: string) => !allowed || allowed.parse?.includes(kind);
  const users = [...(content ?? '').matchAll(/<@!?(\d+)>/g)].map(([, id = '']) => id);
  const everyone = /@(everyone|here)/.test(content ?? '') && parses('everyone') ? ['everyone'] : [];
  return [...new Set(users.filter((id) => parses('users') || allowed?.users?.includes(id))), ...everyone];
}

function attachmentsOf(world: World, { body, uploads }: Draft, old: Attachment[]): Attachment[] {
  if (uploads.some(({ bytes }) => bytes.length > MAX_UPLOAD))
    throw new Refusal(413, 40005, 'Request entity too large');
  const kept = old.filter(
    ({ id }) => !body.attachments || body.attachments.some((listed) => listed.id === id),
  );
  if (kept.length + uploads.length > 10) throw invalid('more than 10 files');
  const added = uploads.map(({ slot, filename, bytes }) => {
    const id = world.newId();
    world.journal.keepUpload(id, bytes);
    return {
      id,
      filename,
      size: bytes.length,
      description: body.attachments?.find((listed) => listed.id === slot)?.description,
    };
  });
  return [...kept, ...added];
}

export const blankMessage = (id: string, channelId: string, privateTo: string | null = null): Message => ({
  id,
  channelId,
  authorId: BOT.id,
  content: '',
  components: [],
  embeds: [],
  attachments: [],
  flags: privateTo ? EPHEMERAL : 0,
  pinged: [],
  visibleTo: privateTo,
});

/** One emoji that is not the application's fails the whole message. */
function checkEmojis(world: World, rows: Component[]): void {
  const emojis = rows.flatMap(({ components = [] }) => components.flatMap(({ emoji }) => emoji ?? []));
  if (emojis.some(({ id }) => !world.emojis.some((known) => known.id === id)))
    throw invalid('components: BUTTON_COMPONENT_INVALID_EMOJI');
}

function screen(world: World, channelId: string, { body, uploads }: Draft): void {
  if (body.components) checkEmojis(world, body.components);
  const guild = world.guilds.get(world.channels.get(channelId)?.guildId ?? '');
  if (guild?.refusesUploads && uploads.length > 0)
    throw new Refusal(403, 400001, 'Access to file uploads has been limited for this guild');
  const links = JSON.stringify([body.content, body.components]).match(/https?:[^\s"]+/g) ?? [];
  if (guild?.harmfulLinks?.some((harmful) => links.some((link) => link.includes(harmful))))
    throw new Refusal(400, 240000, 'Message blocked by harmful links filter');
}

/** Fills a blank message or edits an old one. What the draft leaves out stays as it was, and an edit pings nobody. */
export function writeMessage(world: World, old: Message, draft: Draft): Message {
  const { body } = draft;
  screen(world, old.channelId, draft);
  const message: Message = {
    ...old,
    content: body.content === undefined ? old.content : (body.content ?? ''),
    components: body.components ?? old.components,
    embeds: body.embeds ?? old.embeds,
    attachments: attachmentsOf(world, draft, old.attachments),
    flags: (old.flags & ~LOADING) | (world.messages.has(old.id) ? 0 : (body.flags ?? 0) & SILENT),
    pinged: world.messages.has(old.id) ? old.pinged : pingedBy(body),
  };
  const parts = [message.content.trim(), message.components, message.embeds, message.attachments];
  if (parts.every(({ length }) => length === 0))
    throw new Refusal(400, 50006, 'Cannot send an empty message');
  return world.save({ message }).message;
}
