import { everyonePermissions, overwritesOf, rolesOf } from './access.js';
import {
  type Channel,
  type Guild,
  isForum,
  isThread,
  type Message,
  type Overwrite,
  PERMISSIONS,
  type Permission,
  type Role,
  type User,
} from './model.js';
import { BOT, botPermissionsIn, timeOf, type World } from './world.js';

// The stand-in's records in the shapes of Discord's API.

const REQUIRE_TAG = 16;
const OBFUSCATED = 1 << 17;
const ADMINISTRATOR = '8';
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

export const memberPayload = (guild: Guild, user: User) => ({
  user: userPayload(user),
  roles: rolesOf(guild, user.id).map(({ id }) => id),
  joined_at: dateOf(guild.id),
  deaf: false,
  mute: false,
  flags: 0,
});

export const rolePayloads = (guild: Guild) =>
  [{ id: guild.id, members: [], grants: everyonePermissions(guild) }, ...(guild.roles ?? [])].map(
    ({ id, name, grants = [], isAdministrator }: Role, position) => ({
      id,
      name: position === 0 ? '@everyone' : (name ?? `Role ${position}`),
      permissions: isAdministrator ? ADMINISTRATOR : permissionBits(grants),
      position,
      flags: 0,
    }),
  );

const overwritePayloads = (channel: Channel) =>
  [{ id: BOT.id, allow: botPermissionsIn(channel), deny: channel.denied }, ...overwritesOf(channel)].map(
    ({ id, isRole, allow = [], deny = [] }: Overwrite) => ({
      id,
      type: isRole || id === channel.guildId ? 0 : 1,
      allow: permissionBits(allow),
      deny: permissionBits(deny),
    }),
  );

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
          auto_archive_duration: channel.archiveAfter ?? 10_080,
          archive_timestamp: dateOf(channel.id),
        },
      }
    : {
        position: 0,
        permission_overwrites: overwritePayloads(channel),
      }),
});

export const botSees = (world: World, channel: Channel): boolean =>
  world.botPermissions(channel).includes('viewChannel');

/** A channel as the gateway tells of it. Of one that the bot cannot see, that is little more than its id. */
export const gatewayChannelPayload = (world: World, channel: Channel) =>
  isThread(channel) || botSees(world, channel)
    ? channelPayload(channel)
    : {
        ...channelPayload(channel),
        name: '___hidden___',
        flags: OBFUSCATED,
        permission_overwrites: [
          { id: channel.guildId, type: 0, allow: '0', deny: permissionBits(['viewChannel']) },
        ],
      };

export function guildPayload(world: World, guild: Guild) {
  const channels = world.channelsOf(guild.id);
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
    roles: rolePayloads(guild),
    members: [memberPayload(guild, BOT)],
    channels: channels
      .filter((channel) => !isThread(channel))
      .map((each) => gatewayChannelPayload(world, each)),
    threads: channels
      .filter((channel) => isThread(channel) && !channel.archived && botSees(world, channel))
      .map(channelPayload),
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
  edited_timestamp: message.editedAt ?? null,
  mentions: [],
  mention_roles: [],
  mention_everyone: message.pinged.includes('everyone'),
  pinned: false,
  tts: false,
});
