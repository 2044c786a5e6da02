import type { Client, GatewayGuildCreateDispatchData } from 'discord.js';
import { searchLostStretch } from '../club/lost-stretch.js';
import { holdsThreads } from '../commands/place.js';
import type { Backend } from '../games/backend.js';
import { channelDeleted } from '../games/servers/servers.js';
import { gameChannels } from '../store/lists/game-lists.js';

/** Holds a server, as Discord gives it at a login, against what is stored: no event tells what happened while Knook was down. */
export async function catchUp(
  client: Client,
  backend: Backend,
  { id: guildId, channels, threads }: GatewayGuildCreateDispatchData,
): Promise<void> {
  // The cache has those that were made since.
  const exists = (id: string) =>
    channels.some((each) => each.id === id) || client.guilds.cache.get(guildId)?.channels.cache.has(id);
  for (const id of await gameChannels(guildId).ids(backend.store))
    if (!exists(id)) await channelDeleted(backend, guildId, id);
  const homeIds = channels.filter(({ type }) => holdsThreads(type)).map(({ id }) => id);
  await searchLostStretch(backend, { guildId, botId: client.user?.id ?? '' }, homeIds, threads);
}
