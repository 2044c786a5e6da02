import { hasResult } from '../../src/engine/state/events.js';
import { setOutlets } from '../../src/games/servers/servers.js';
import { readPage } from '../../src/store/lists/game-lists.js';
import type { Store } from '../../src/store/store.js';
import type { Players } from './players.js';

/** Gives a game's server a channel for results. Returns what counts the ways in which its result is told wrongly. */
export async function watchResult(store: Store, discord, players: Players): Promise<() => Promise<number>> {
  const { guild, channel } = players.server;
  const news = discord.world.addChannel(guild.id, 'results');
  const backend = { store, wallTime: Date.now, newSeed: () => '', wake() {} };
  await setOutlets(
    backend,
    { id: '', names: [], guildId: guild.id, interactionId: null },
    { results: news.id },
  );
  return async () => {
    const game = players.gameId && (await store.get('game', players.gameId));
    if (!game?.state.table.outcome) return 0;
    const listed = async (name) =>
      (await readPage(store, { guildId: guild.id, channelIds: [channel.id], name }, null, 1)).total;
    return [
      discord.postsIn(news.id).length === Number(hasResult(game.state.table.outcome)),
      discord.world.messages.get(game.anchorId).content.includes('had White'),
      (await listed('running')) === 0 && (await listed('finished')) === 1,
    ].filter((isRight) => !isRight).length;
  };
}
