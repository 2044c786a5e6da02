import {
  type Channel,
  type Guild,
  isForum,
  isThread,
  type Message,
  PERMISSIONS,
  type Permission,
  type User,
} from './model.js';
import { BOT, timeOf, type World } from './world.js';

// The stand-in's records in the shapes of Discord's API.

const REQUIRE_TAG = 16;
export const FORUM_TAG = {
  id: '900000000000000002',
  name: 'Games',
  moderated: false,
  emoji_id: null,
  emoji_name: null,
};

const dateOf = (id: string): string => new Date(timeOf(id)).toISOString();

export const permissionBits = (names: Permission[]): string =>
  String(names.reduce((bits, name) => bits | PERMISSIONS[name], 0n));

export const userPayload = (user: User) => ({ ...user, discriminator: '0', avatar: null, flags: 0 });

export function memberPayload(guild: Guild, user: User, muted: string[] = []) {
  const everyday: Permission[] = ['viewChannel', 'sendMessages', 'readHistory'];
  if (!muted.includes(user.id)) everyday.push('sendInThreads');
  const permissions = permissionBits(guild.members[0] === user.id ? [...everyday, 'manageGuild'] : everyday);
  return {
    user: userPayload(user),
    roles: [],
    joined_at: dateOf(guild.id),
    deaf: false,
    mute: false,
    flags: 0,
    permissions,
  };
}

export const channelPayload = (channel: Channel) => ({
  id: channel.id,
  guild_id: channel.guildId,
  type: channel.type,
  name: channel.name,
  parent_id: channel.parentId,
  flags: channel.requiresTag ? REQUIRE_TAG : 0,
  ...(isForum(channel) && { available_tags: [FORUM_TAG] }),
  ...(isThread(channel)
    ? {
        owner_id: channel.ownerId,
        thread_metadata: {
          archived: channel.archived ?? false,
          locked: channel.locked ?? false,
          auto_archive_duration: 10_080,
          archive_timestamp: dateOf(channel.id),
        },
      }
    : {
        position: 0,
        permission_overwrites: [{ id: BOT.id, type: 1, allow: '0', deny: permissionBits(channel.denied) }],
      }),
});

export function guildPayload(world: World, guild: Guild) {
  const channels = world.channelsOf(guild.id);
  const everyone = (Object.keys(PERMISSIONS) as Permission[]).filter((name) => name !== 'manageGuild');
  return {
    id: guild.id,
    name: guild.name,
    owner_id: guild.members[0],
    unavailable: false,
    joined_at: dateOf(guild.id),
    member_count: guild.members.length + 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: [
      { id: guild.id, name: '@everyone', permissions: permissionBits(everyone), position: 0, flags: 0 },
    ],
    members: [memberPayload(guild, BOT)],
    channels: channels.filter((channel) => !isThread(channel)).map(channelPayload),
    threads: channels.filter((channel) => isThread(channel) && !channel.archived).map(channelPayload),
  };
}

export const messagePayload = (world: World, message: Message) => ({
  id: message.id,
  channel_id: message.channelId,
  type: 0,
  author: userPayload(world.users.get(message.authorId) ?? BOT),
  content: message.content,
  components: message.components,
  embeds: message.embeds,
  attachments: message.attachments.map((file) => ({ ...file, url: `/uploads/${file.id}/${file.filename}` })),
  flags: message.flags,
  timestamp: dateOf(message.id),
  edited_timestamp: null,
  mentions: [],
  mention_roles: [],
  mention_everyone: message.pinged.includes('everyone'),
  pinned: false,
  tts: false,
});
