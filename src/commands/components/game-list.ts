import { dropChallenge, openChallengesOf } from '../../games/challenges.js';
import { lookAt } from '../../games/look.js';
import { dismissPaused, giveNewThread, resumeGame, threadChanged } from '../../games/pauses.js';
import { guildOf, requireAllowed } from '../../games/servers.js';
import { gameEntry } from '../../messages/game-list.js';
import type { Components } from '../command.js';
import { colorOf } from '../find-game.js';
import { requireHome } from '../place.js';
import { listGames } from '../slash/games.js';

export const gameList: Components = {
  games: (call, { args: [page] }) => listGames(call, Math.max(0, Number.parseInt(page ?? '', 10) || 0)),
  async game({ club, actor, threadState }, { value }) {
    const look = await lookAt(club, actor, value ?? '');
    colorOf(look);
    // The thread may have been deleted or locked while Knook was down.
    const { id, threadId } = look.game;
    const state = threadId && (await threadState(threadId));
    if (threadId && state) await threadChanged(club, threadId, state);
    return gameEntry(await lookAt(club, actor, id));
  },
  async rethread({ club, actor, place }, { args: [id = ''] }) {
    const home = requireHome(place);
    requireAllowed(await guildOf(club, actor.guildId), home);
    await giveNewThread(club, actor, id, home);
    return { content: 'The game is getting a new thread here, and you will both be added to it.' };
  },
  async unlist(call, { args: [id = ''] }) {
    await dismissPaused(call.club, call.actor, id);
    return listGames(call, 0);
  },
  async retry({ club, actor }, { args: [id = ''] }) {
    colorOf(await lookAt(club, actor, id));
    await resumeGame(club, id);
    return { content: 'I am trying again. If Discord still refuses, `/games` will show the game as paused.' };
  },
  async 'cancel-all'({ club, actor }) {
    for (const id of await openChallengesOf(club, actor)) await dropChallenge(club, id);
    return { content: 'Your open challenges are cancelled.' };
  },
};
