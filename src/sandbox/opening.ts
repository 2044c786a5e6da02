import type { Backstage } from './routes/route.js';
import type { World } from './world.js';

/** Gives an empty world a server with one channel, two players with a role each, and a spectator. */
export function furnish(world: World): void {
  if (world.channels.size > 0) return;
  const people = ['Player One', 'Player Two', 'Spectator'].map((name) =>
    world.addUser(name.toLowerCase().replace(' ', '_'), name),
  );
  const guild = world.addGuild('Sandbox', people);
  const roles = ['Red', 'Blue'].map((name, index) => ({
    id: world.newId(),
    name,
    members: guild.members.slice(index, index + 1),
  }));
  world.save({ guild: { ...guild, roles } });
  world.addChannel(guild.id, 'games');
}

/** If the first channel is still empty, its server's owner uses this command there, as they could on the page. */
export async function openWith({ world, interactions }: Backstage, command: string): Promise<void> {
  const [channel] = world.channels.values();
  if (!channel || world.historyOf(channel.id).some(({ visibleTo }) => !visibleTo)) return;
  const [userId = ''] = world.guildOf(channel).members;
  const interaction = interactions.prepare({ userId, channelId: channel.id, command });
  interactions.deliver(interaction);
  await interaction.answered;
}
