import { type APIGuildChannel, type APIRole, PermissionFlagsBits, type REST, Routes } from 'discord.js';

const TO_SEE = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.ReadMessageHistory;

/** The channels that every member can see: @everyone may, and no overwrite shuts anyone out. A worker has no cache, so it asks. */
export async function publicChannels(rest: REST, guildId: string): Promise<string[]> {
  const roles = (await rest.get(Routes.guildRoles(guildId))) as APIRole[];
  const channels = (await rest.get(Routes.guildChannels(guildId))) as APIGuildChannel[];
  const granted = BigInt(roles.find(({ id }) => id === guildId)?.permissions ?? 0);
  return channels
    .filter(({ permission_overwrites: overwrites, nsfw }) => {
      if (!overwrites || nsfw || overwrites.some(({ deny }) => BigInt(deny) & TO_SEE)) return false;
      const allowed = BigInt(overwrites.find(({ id }) => id === guildId)?.allow ?? 0);
      return ((granted | allowed) & TO_SEE) === TO_SEE;
    })
    .map(({ id }) => id);
}
