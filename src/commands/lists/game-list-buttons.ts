import { dropChallenge, openChallengesOf } from '../../games/challenges/challenges.js';
import { needsMending } from '../../games/play/edit.js';
import { lookAt } from '../../games/play/look.js';
import { dismissPaused, giveNewThread, resumeGame, threadChanged } from '../../games/posts/pauses.js';
import { guildOf, requireAllowed } from '../../games/servers/servers.js';
import { gameEntry } from '../../messages/lists/game-list.js';
import { say } from '../../words/say.js';
import type { Components } from '../command.js';
import { requireHome } from '../place.js';
import { requireSeat } from '../play/find-game.js';
import { listGames } from './games-command.js';

export const gameList: Components = {
  games: (call, { args: [page] }) => listGames(call, Math.max(0, Number.parseInt(page ?? '', 10) || 0)),
  async game({ backend, actor, threadState }, { value }) {
    const look = await lookAt(backend, actor, value ?? '');
    requireSeat(look);
    // The thread may have been deleted or locked while Knook was down.
    const { id, threadId } = look.game;
    const isOutage = look.game.pause !== null && !needsMending(look.game);
    const state = threadId && !isOutage && (await threadState(threadId));
    if (threadId && state) await threadChanged(backend, threadId, state);
    return gameEntry(await lookAt(backend, actor, id));
  },
  async rethread({ backend, actor, place }, { args: [id = ''] }) {
    const home = requireHome(place);
    requireAllowed(await guildOf(backend, actor.guildId), home);
    await giveNewThread(backend, actor, id, home);
    return { content: say('games-new-thread') };
  },
  async unlist(call, { args: [id = ''] }) {
    await dismissPaused(call.backend, call.actor, id);
    return listGames(call, 0);
  },
  async retry({ backend, actor }, { args: [id = ''] }) {
    requireSeat(await lookAt(backend, actor, id));
    await resumeGame(backend, id);
    return { content: say('games-retrying') };
  },
  async 'cancel-all'({ backend, actor }) {
    for (const id of await openChallengesOf(backend, actor)) await dropChallenge(backend, id);
    return { content: say('games-challenges-cancelled') };
  },
};
