import { blankMessage, writeMessage } from '../compose.js';
import { checked, messageBody } from '../limits.js';
import { CHANNEL_TYPES, type Channel, isForum, isThread, type Message, type Permission } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { Refusal } from '../refusal.js';
import { timeOf, type World } from '../world.js';
import type { Backstage, Routes } from './route.js';

export function moderate(world: World, channel: Channel, text: string, code: 200000 | 200001): void {
  if (world.guildOf(channel).blockedWords.some((word) => text.toLowerCase().includes(word.toLowerCase()))) {
    throw new Refusal(400, code, 'Blocked by automatic moderation');
  }
}

export function requireRoomForThread(world: World, channel: Channel): void {
  const active = world.channelsOf(channel.guildId).filter((each) => isThread(each) && !each.archived);
  if (active.length < world.guildOf(channel).maxThreads) return;
  throw [CHANNEL_TYPES.announcement, CHANNEL_TYPES.announcementThread].includes(channel.type)
    ? new Refusal(400, 160007, 'Maximum number of active announcement threads reached')
    : new Refusal(400, 160006, 'Maximum number of active threads reached');
}

export function publicMessage(world: World, channelId: string, messageId: string): Message {
  const message = world.messages.get(messageId);
  if (!message || message.deleted || message.visibleTo || message.channelId !== channelId) {
    throw new Refusal(404, 10008, 'Unknown Message');
  }
  return message;
}

function messageWithNonce({ world, nonces, settings }: Backstage, nonce: string): Message | undefined {
  for (const [old, id] of nonces) {
    if (Date.now() - timeOf(id) < settings.nonceLife) break;
    nonces.delete(old);
  }
  return world.messages.get(nonces.get(nonce) ?? '');
}

export const messageRoutes: Routes = {
  'GET /channels/*': ({ world }, _, id) => channelPayload(world.reach(id)),

  'GET /channels/*/messages': ({ world }, { query }, id) => {
    if (!world.botPermissions(world.reach(id)).includes('readHistory')) return [];
    const limit = Math.min(100, Number(query.get('limit') ?? 50));
    const [before, after] = [query.get('before'), query.get('after')];
    const inRange = world
      .historyOf(id)
      .filter(
        (each) =>
          !each.visibleTo &&
          (!before || BigInt(each.id) < BigInt(before)) &&
          (!after || BigInt(each.id) > BigInt(after)),
      );
    return (after ? inRange.slice(0, limit) : inRange.slice(-limit))
      .reverse()
      .map((message) => messagePayload(world, message));
  },

  'POST /channels/*/messages': (backstage, { body: raw, uploads }, id) => {
    const { world, nonces } = backstage;
    const body = checked(messageBody, raw);
    const needed: Permission[] = [isThread(world.reach(id)) ? 'sendInThreads' : 'sendMessages'];
    if (uploads.length > 0) needed.push('attachFiles');
    if (body.embeds?.length) needed.push('embedLinks');
    const channel = world.reach(id, ...needed);
    if (isForum(channel)) throw new Refusal(400, 50008, 'Cannot send messages in a non-text channel');
    if (channel.locked) throw new Refusal(403, 160005, 'Thread is locked');
    moderate(world, channel, body.content ?? '', 200000);
    const earlier = body.nonce && messageWithNonce(backstage, body.nonce);
    if (earlier && body.enforce_nonce) return messagePayload(world, earlier);
    if (channel.archived) {
      requireRoomForThread(world, channel);
      world.save({ channel: { ...channel, archived: false } });
    }
    const message = writeMessage(world, blankMessage(world.newId(), id), { body, uploads });
    if (body.nonce) nonces.set(body.nonce, message.id);
    return messagePayload(world, message);
  },

  'PATCH /channels/*/messages/*': ({ world }, { body, uploads }, id, messageId) => {
    if (world.reach(id).archived) throw new Refusal(400, 50083, 'Thread is archived');
    const old = { ...publicMessage(world, id, messageId), editedAt: new Date().toISOString() };
    const edited = writeMessage(world, old, {
      body: checked(messageBody, body),
      uploads,
    });
    return messagePayload(world, edited);
  },
};
