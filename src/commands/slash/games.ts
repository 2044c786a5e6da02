import { openChallengesOf } from '../../games/challenges.js';
import { runningGames } from '../../games/look.js';
import { gameList } from '../../messages/game-list.js';
import type { Call, Reply, SlashCommand } from '../command.js';

export async function listGames({ backend, actor }: Call, page: number): Promise<Reply> {
  const [running, challenges] = await Promise.all([
    runningGames(backend, actor),
    openChallengesOf(backend, actor),
  ]);
  return gameList(running, challenges.length, page);
}

export const games: SlashCommand = {
  name: 'games',
  description: 'List your games, those waiting on you first',
  run: (call) => listGames(call, 0),
};
