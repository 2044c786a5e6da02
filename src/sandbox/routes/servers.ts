import { type Guild, isThread } from '../model.js';
import { botSees, channelPayload, memberPayload, rolePayloads } from '../payloads.js';
import { Refusal } from '../refusal.js';
import { BOT, type World } from '../world.js';
import type { Routes } from './route.js';

function joined(world: World, guildId: string): Guild {
  const guild = world.guildOf({ guildId });
  if (guild.unavailable) throw new Refusal(503, 0, '503: Service Unavailable');
  if (!guild.hasBot) throw new Refusal(403, 50001, 'Missing Access');
  return guild;
}

export const serverRoutes: Routes = {
  'GET /guilds/*': ({ world }, _, id) => {
    const guild = joined(world, id);
    return { id, name: guild.name, owner_id: guild.members[0], roles: rolePayloads(guild) };
  },
  'GET /guilds/*/members/*': ({ world }, _, id, userId) => {
    const [guild, user] = [joined(world, id), world.users.get(userId)];
    if (!user) throw new Refusal(404, 10013, 'Unknown User');
    if (![BOT.id, ...guild.members].includes(userId)) throw new Refusal(404, 10007, 'Unknown Member');
    return memberPayload(guild, user);
  },
  'GET /guilds/*/roles': ({ world }, _, id) => rolePayloads(joined(world, id)),
  'GET /guilds/*/channels': ({ world }, _, id) =>
    world
      .channelsOf(joined(world, id).id)
      .filter((channel) => !isThread(channel) && botSees(world, channel))
      .map(channelPayload),
};
