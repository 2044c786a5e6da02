import { ApplicationCommandOptionType } from 'discord.js';
import { browse, COMPUTER, type Shelf } from '../../club/lists/game-lists.js';
import { invitationsOf } from '../../club/seeks/waiting-challenges.js';
import { openChallengesOf } from '../../games/challenges/challenges.js';
import { runningGames } from '../../games/play/look.js';
import { gameList } from '../../messages/lists/game-list.js';
import { shelfMessage } from '../../messages/lists/shelves.js';
import type { Call, Reply, SlashCommand } from '../command.js';

export async function listGames({ backend, actor, sight }: Call, page: number): Promise<Reply> {
  const [running, { invitations }, challenges] = await Promise.all([
    runningGames(backend, actor),
    invitationsOf(backend, actor, sight),
    openChallengesOf(backend, actor),
  ]);
  return gameList(actor.id, { ...running, invitations, challenges: challenges.length }, page);
}

export const showShelf = async (
  { backend, actor, sight }: Call,
  shelf: Shelf,
  from: string | null,
): Promise<Reply> => shelfMessage(actor.id, shelf, await browse(backend, actor, sight, shelf, from));

export const games: SlashCommand = {
  name: 'games',
  description: 'command-games',
  options: [
    {
      type: ApplicationCommandOptionType.User,
      name: 'player',
      description: 'command-games-player',
    },
  ],
  run(call, options) {
    const id = options.getUser('player')?.id;
    if (!id) return listGames(call, 0);
    return showShelf(call, { kind: 'finished', playerId: id === call.botId ? COMPUTER : id }, null);
  },
};
