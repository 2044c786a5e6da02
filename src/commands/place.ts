import {
  type APIThreadChannel,
  type BaseInteraction,
  ChannelType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { ThreadState } from '../games/pauses.js';
import { Refusal } from '../games/refusal.js';
import { lackingWords, PERMISSIONS, type Permission } from '../messages/trouble.js';

/** Where an interaction happened. */
export interface Place {
  channelId: string;
  /** The channel or forum in which a game started here gets its thread. Null where there can be none. */
  homeId: string | null;
  isForum: boolean;
  missing: Permission[];
}

const HOLD_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];

export function placeOf({ channel, channelId, appPermissions }: BaseInteraction): Place {
  const thread = channel?.isThread() ? channel : null;
  return {
    channelId: channelId ?? '',
    homeId: thread ? thread.parentId : !channel || HOLD_THREADS.includes(channel.type) ? channelId : null,
    isForum: FORUMS.some((type) => type === thread?.parent?.type),
    missing: (Object.keys(PERMISSIONS) as Permission[]).filter(
      (name) => !appPermissions.has(PERMISSIONS[name]),
    ),
  };
}

/** The channel for a new game's thread, once it is known that one can be made and posted in. */
export function requireHome({ homeId, isForum, missing }: Place): string {
  if (!homeId)
    throw new Refusal(
      'a game needs a thread, and this kind of channel cannot hold one; use a text channel or a forum',
    );
  const lacking = missing.filter((name) => !(isForum && name === 'Create Public Threads'));
  if (lacking.length > 0) throw new Refusal(lackingWords(lacking));
  return homeId;
}

/** The missing permissions that stop posts in a thread that already exists. */
export const missingToPost = ({ missing }: Place): Permission[] =>
  missing.filter((name) => name !== 'Create Public Threads' && name !== 'Send Messages');

export const threadStateOf = (rest: REST, threadId: string): Promise<ThreadState | null> =>
  rest.get(Routes.channel(threadId)).then(
    (thread) => ((thread as APIThreadChannel).thread_metadata?.locked ? 'locked' : 'open'),
    (error) => (error?.code === RESTJSONErrorCodes.UnknownChannel ? 'deleted' : null),
  );
