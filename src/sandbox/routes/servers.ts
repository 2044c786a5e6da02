import { type Guild, isThread } from '../model.js';
import { botSees, channelPayload, rolePayloads } from '../payloads.js';
import { Refusal } from '../refusal.js';
import type { World } from '../world.js';
import type { Routes } from './route.js';

function joined(world: World, guildId: string): Guild {
  const guild = world.guildOf({ guildId });
  if (guild.unavailable) throw new Refusal(503, 0, '503: Service Unavailable');
  if (!guild.hasBot) throw new Refusal(403, 50001, 'Missing Access');
  return guild;
}

export const serverRoutes: Routes = {
  'GET /guilds/*/roles': ({ world }, _, id) => rolePayloads(joined(world, id)),
  'GET /guilds/*/channels': ({ world }, _, id) =>
    world
      .channelsOf(joined(world, id).id)
      .filter((channel) => !isThread(channel) && botSees(world, channel))
      .map(channelPayload),
};
