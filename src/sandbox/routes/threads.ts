import { blankMessage, writeMessage } from '../compose.js';
import { checked, threadBody } from '../limits.js';
import { CHANNEL_TYPES, type Channel, isForum, isThread } from '../model.js';
import { channelPayload, FORUM_TAG, messagePayload } from '../payloads.js';
import { invalid, Refusal } from '../refusal.js';
import { BOT, type World } from '../world.js';
import { moderate, publicMessage, requireRoomForThread } from './messages.js';
import type { ApiRequest, Routes } from './route.js';

function openThread(
  world: World,
  parent: Channel,
  name: string,
  id: string,
  type = parent.type === CHANNEL_TYPES.announcement
    ? CHANNEL_TYPES.announcementThread
    : CHANNEL_TYPES.publicThread,
): Channel {
  moderate(world, parent, name, 200001);
  requireRoomForThread(world, parent);
  return world.addChannel(parent.guildId, name, { id, type, parentId: parent.id, ownerId: BOT.id });
}

function textChannel(world: World, id: string): Channel {
  const channel = world.reach(id, 'createThreads');
  if (channel.type !== CHANNEL_TYPES.text && channel.type !== CHANNEL_TYPES.announcement)
    throw new Refusal(400, 50024, 'Cannot execute action on this channel type');
  return channel;
}

function openForumPost(world: World, forumId: string, { body, uploads }: ApiRequest) {
  const forum = world.reach(
    forumId,
    'sendMessages',
    ...(uploads.length > 0 ? (['attachFiles'] as const) : []),
  );
  const { name, message, applied_tags: tags = [] } = checked(threadBody, body);
  if (!message) throw invalid('a forum post needs a message');
  if (forum.requiresTag && !tags.includes(FORUM_TAG.id)) throw new Refusal(400, 40067, 'A tag is required');
  moderate(world, forum, message.content ?? '', 200000);
  const thread = openThread(world, forum, name, world.newId());
  const first = writeMessage(world, blankMessage(thread.id, thread.id), { body: message, uploads });
  return { ...channelPayload(thread), message: messagePayload(world, first) };
}

export const threadRoutes: Routes = {
  'POST /channels/*/messages/*/threads': ({ world }, { body }, id, messageId) => {
    const parent = textChannel(world, id);
    publicMessage(world, id, messageId);
    if (world.channels.has(messageId))
      throw new Refusal(400, 160004, 'A thread has already been created for this message');
    return channelPayload(openThread(world, parent, checked(threadBody, body).name, messageId));
  },

  'POST /channels/*/threads': ({ world }, request, id) => {
    if (isForum(world.reach(id))) return openForumPost(world, id, request);
    const { name, type = CHANNEL_TYPES.privateThread } = checked(threadBody, request.body);
    return channelPayload(openThread(world, textChannel(world, id), name, world.newId(), type));
  },

  'PUT /channels/*/thread-members/*': ({ world }, _, id, userId) => {
    const thread = world.reach(id, 'sendInThreads');
    if (thread.archived) throw new Refusal(400, 50083, 'Thread is archived');
    if (userId !== BOT.id && !world.guildOf(thread).members.includes(userId))
      throw new Refusal(404, 10007, 'Unknown Member');
    world.save({ channel: { ...thread, members: [...new Set([...thread.members, userId])] } });
  },

  'GET /guilds/*/threads/active': ({ world }, _, guildId) => {
    if (!world.guildOf({ guildId }).hasBot) throw new Refusal(403, 50001, 'Missing Access');
    const threads = world.channelsOf(guildId).filter((channel) => isThread(channel) && !channel.archived);
    return { threads: threads.map(channelPayload), members: [], has_more: false };
  },
};
