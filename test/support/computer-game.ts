import { BOT } from '../../src/sandbox/world.js';
import { personalIndex } from '../../src/store/indexes.js';

/** Starts a game in which the server's first person has White against the computer. */
export async function computerGame(knook, options = {}, server = knook.discord.addServer()) {
  const [person] = server.people;
  const games = () => personalIndex('games', server.guild.id, person.id).ids(knook.store);
  const before = await games();
  const terms = { opponent: BOT.id, color: 'white', level: 1, ...options };
  await person.command(server.channel.id, 'challenge', terms);
  return knook.follow(
    (await games()).find((id) => !before.includes(id)),
    server,
  );
}
