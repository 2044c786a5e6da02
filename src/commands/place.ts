import {
  type APIInteractionDataResolved,
  type APIThreadChannel,
  type BaseInteraction,
  ChannelType,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { ThreadState } from '../games/posts/pauses.js';
import { Refusal } from '../games/refusal.js';
import { mention } from '../messages/text.js';
import { lacking, PERMISSIONS, type Permission } from '../messages/trouble.js';

/** Where an interaction happened. */
export interface Place {
  channelId: string;
  /** The channel or forum in which a game started here gets its thread. Null where there can be none. */
  homeId: string | null;
  isForum: boolean;
  isPrivateThread: boolean;
  /** What the bot may not do here. */
  missing: Permission[];
  /** Whether the person may write in this channel's threads. */
  mayPlay: boolean;
  managesEvents: boolean;
  createsEvents: boolean;
  /** The people named in the command who may not. */
  barred: string[];
  /** What the person lacks to post a message with a file here. */
  unsaid: Permission[];
}

/** The people named in a command, as Discord sent them: discord.js drops their permissions in the channel. */
export type NamedMembers = APIInteractionDataResolved['members'];

export const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];

export const holdsThreads = (type: ChannelType): boolean =>
  [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...FORUMS].includes(type);

export const TO_PLAY = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessagesInThreads];

export function placeOf(
  { channel, channelId, appPermissions, memberPermissions }: BaseInteraction,
  named: NamedMembers = {},
): Place {
  const thread = channel?.isThread() ? channel : null;
  const toPost: Permission[] = [thread ? 'send-messages-in-threads' : 'send-messages', 'attach-files'];
  return {
    unsaid: toPost.filter((name) => !memberPermissions?.has(PERMISSIONS[name])),
    channelId: channelId ?? '',
    homeId: thread ? thread.parentId : !channel || holdsThreads(channel.type) ? channelId : null,
    isForum: FORUMS.some((type) => type === thread?.parent?.type),
    isPrivateThread: thread?.type === ChannelType.PrivateThread,
    mayPlay: memberPermissions?.has(TO_PLAY) ?? true,
    managesEvents: memberPermissions?.has(PermissionFlagsBits.ManageEvents) ?? false,
    createsEvents: memberPermissions?.has(PermissionFlagsBits.CreateEvents) ?? false,
    barred: Object.entries(named).flatMap(([id, { permissions }]) =>
      !permissions || new PermissionsBitField(BigInt(permissions)).has(TO_PLAY) ? [] : id,
    ),
    missing: (Object.keys(PERMISSIONS) as Permission[]).filter(
      (name) => !appPermissions.has(PERMISSIONS[name]),
    ),
  };
}

/** The channel for a new game's thread, once it is known that one can be made, and that all can write in it. */
export function requireHome(
  { homeId, isForum, isPrivateThread, missing, mayPlay, barred }: Place,
  opponentId?: string,
): string {
  if (isPrivateThread) throw new Refusal('place-private-thread');
  if (!homeId) throw new Refusal('place-no-threads');
  const needed = missing.filter((name) => !(isForum && name === 'create-public-threads'));
  if (needed.length > 0) throw lacking(needed);
  if (!mayPlay) throw new Refusal('place-you-may-not');
  if (opponentId && barred.includes(opponentId))
    throw new Refusal('place-they-may-not', { name: mention(opponentId) });
  return homeId;
}

/** The missing permissions that stop posts in a thread that already exists. */
export const missingToPost = ({ missing }: Place): Permission[] =>
  missing.filter((name) => name !== 'create-public-threads' && name !== 'send-messages');

export const threadStateOf = (rest: REST, threadId: string): Promise<ThreadState | null> =>
  rest.get(Routes.channel(threadId)).then(
    (thread) => ((thread as APIThreadChannel).thread_metadata?.locked ? 'locked' : 'open'),
    (error) => (error?.code === RESTJSONErrorCodes.UnknownChannel ? 'deleted' : null),
  );
