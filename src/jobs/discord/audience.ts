import {
  type APIGuildChannel,
  type APIOverwrite,
  type APIRole,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';

export const TO_SEE = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.ReadMessageHistory;

/** What a channel's overwrites say of who sees it, leaving out those that only let the bot in. */
function doorOf(overwrites: APIOverwrite[], isBots: (id: string) => boolean): string {
  return overwrites
    .map(({ id, allow, deny }) => [id, BigInt(allow) & TO_SEE, BigInt(deny) & TO_SEE] as const)
    .filter(([id, allow, deny]) => deny || (allow && !isBots(id)))
    .map(String)
    .sort()
    .join(' ');
}

/**
 * The channels that all readers of `outletId` can see: those that every member can, and those that let in the same
 * roles and people as it does. A worker has no cache, so it asks.
 */
export async function seenByReadersOf(rest: REST, guildId: string, outletId: string): Promise<string[]> {
  const roles = (await rest.get(Routes.guildRoles(guildId))) as APIRole[];
  const channels = (await rest.get(Routes.guildChannels(guildId))) as APIGuildChannel[];
  const granted = BigInt(roles.find(({ id }) => id === guildId)?.permissions ?? 0);
  const isBots = (id: string) =>
    roles.some(({ id: role, tags }) => tags?.bot_id && [role, tags.bot_id].includes(id));
  const outlet = channels.find(({ id }) => id === outletId);
  const outletDoor = outlet?.permission_overwrites && doorOf(outlet.permission_overwrites, isBots);
  return channels
    .filter(({ permission_overwrites: overwrites, nsfw }) => {
      if (!overwrites || (nsfw && !outlet?.nsfw)) return false;
      if (doorOf(overwrites, isBots) === outletDoor) return true;
      const allowed = BigInt(overwrites.find(({ id }) => id === guildId)?.allow ?? 0);
      return (
        !overwrites.some(({ deny }) => BigInt(deny) & TO_SEE) && ((granted | allowed) & TO_SEE) === TO_SEE
      );
    })
    .map(({ id }) => id);
}
