import type { Backstage } from './routes/route.js';
import type { World } from './world.js';

/** Gives an empty world a server with one channel, two players and a spectator. */
export function furnish(world: World): void {
  if (world.channels.size > 0) return;
  const people = ['Player One', 'Player Two', 'Spectator'].map((name) =>
    world.addUser(name.toLowerCase().replace(' ', '_'), name),
  );
  world.addChannel(world.addGuild('Sandbox', people).id, 'games');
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
