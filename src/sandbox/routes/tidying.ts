import { z } from 'zod';
import { checked, threadBody } from '../limits.js';
import { CHANNEL_TYPES, isThread } from '../model.js';
import { channelPayload } from '../payloads.js';
import { Refusal } from '../refusal.js';
import { BOT, timeOf } from '../world.js';
import { publicMessage, requireRoomForThread } from './messages.js';
import type { Routes } from './route.js';

// The bot has neither Manage Messages nor Manage Threads, so it can change only what is its own.

const lacking = () => new Refusal(403, 50013, 'Missing Permissions');
const archivedThread = () => new Refusal(400, 50083, 'Thread is archived');
const threadChanges = threadBody
  .pick({ auto_archive_duration: true })
  .extend({ archived: z.boolean().optional(), locked: z.boolean().optional() });

export const tidyingRoutes: Routes = {
  'DELETE /channels/*/messages/*': ({ world }, _, id, messageId) => {
    if (world.reach(id).archived) throw archivedThread();
    const message = publicMessage(world, id, messageId);
    if (message.authorId !== BOT.id) throw lacking();
    world.save({ message: { ...message, deleted: true } });
  },

  'GET /channels/*/threads/archived/public': ({ world }, { query }, id) => {
    const before = Date.parse(query.get('before') ?? '') || Number.POSITIVE_INFINITY;
    const limit = Number(query.get('limit') ?? 50);
    const threads = world
      .channelsOf(world.reach(id, 'readHistory').guildId)
      .filter(
        (each) =>
          each.parentId === id &&
          each.archived &&
          each.type !== CHANNEL_TYPES.privateThread &&
          timeOf(each.id) < before,
      )
      .reverse();
    return {
      threads: threads.slice(0, limit).map(channelPayload),
      members: [],
      has_more: threads.length > limit,
    };
  },

  'DELETE /channels/*': ({ world }, _, id) => {
    world.reach(id);
    throw lacking();
  },

  'PATCH /channels/*': ({ world }, { body }, id) => {
    const thread = world.reach(id);
    const {
      archived = thread.archived,
      auto_archive_duration: archiveAfter = thread.archiveAfter,
      locked,
    } = checked(threadChanges, body);
    if (!isThread(thread) || thread.ownerId !== BOT.id || locked !== undefined) throw lacking();
    if (thread.locked) throw new Refusal(403, 160005, 'Thread is locked');
    if (thread.archived && archived) throw archivedThread();
    if (thread.archived) requireRoomForThread(world, thread);
    return channelPayload(world.save({ channel: { ...thread, archived, archiveAfter } }).channel);
  },
};
