import {
  type BaseInteraction,
  ChannelFlags,
  type GuildMember,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import type { Sight } from '../games/servers/sight.js';
import { PERMISSIONS, type Permission } from '../messages/trouble.js';
import { FORUMS, holdsThreads, TO_PLAY } from './place.js';

const TO_SEE = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.ReadMessageHistory];

export interface ChannelSight extends Sight {
  /** What the bot may not do in a channel. */
  botLacks(channelId: string): Permission[];
  /** The channels in which they could start a game, in the server's order. */
  homes(): string[];
}

/** From the roles that the interaction gives, and the roles and overwrites that the gateway keeps in discord.js's cache. */
export function sightOf(interaction: BaseInteraction): ChannelSight {
  const member = interaction.inCachedGuild() && interaction.guild.available ? interaction.member : null;
  const channelOf = (id: string) => member?.guild.channels.cache.get(id);
  const granted = (who: GuildMember | null | undefined, id: string) =>
    (who && channelOf(id)?.permissionsFor(who)) ?? new PermissionsBitField();
  const botLacks = (id: string) => {
    const own = granted(member?.guild.members.me, id);
    return (Object.keys(PERMISSIONS) as Permission[]).filter((name) => !own.has(PERMISSIONS[name]));
  };
  const isForum = (id: string) => FORUMS.some((type) => type === channelOf(id)?.type);
  const mayPlayIn = (id: string) =>
    granted(member, id).has([...TO_SEE, ...TO_PLAY]) &&
    botLacks(id).every((name) => name === 'create-public-threads' && isForum(id));
  const isDeleted = (id: string) => member !== null && !channelOf(id);
  const isHidden = (id: string) => channelOf(id)?.flags?.has(ChannelFlags.ChannelObfuscated) ?? false;
  const here = interaction.channel?.isThread() ? interaction.channel.parentId : interaction.channelId;
  return {
    // Discord keeps a hidden channel's overwrites to itself, but a call from there says what its caller may do.
    sees: (id) =>
      (isHidden(id) && id === here ? interaction.memberPermissions : granted(member, id))?.has(TO_SEE) ??
      false,
    mayPlayIn,
    homes: () =>
      [...(member?.guild.channels.cache.values() ?? [])]
        .flatMap((channel) => (!channel.isThread() && holdsThreads(channel.type) ? channel : []))
        .sort((a, b) => a.rawPosition - b.rawPosition)
        .map(({ id }) => id)
        .filter(mayPlayIn),
    isDeleted,
    isLost: (id) => isDeleted(id) || isHidden(id),
    botLacks,
  };
}
