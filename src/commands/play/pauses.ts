import { needsMending } from '../../games/play/edit.js';
import { lookAt, type Summary } from '../../games/play/look.js';
import { pausedGameIn, pausedGames, resumeGame } from '../../games/posts/pauses.js';
import type { Obstacle } from '../../games/records.js';
import { pausedForLackWords, pauseWords } from '../../messages/trouble.js';
import type { Call } from '../command.js';
import { missingToPost } from '../place.js';

/** The obstacles that must be gone if someone can call from the thread and the bot lacks no permission. */
const DISPROVED: Obstacle[] = ['permission', 'locked', 'removed'];

/** A call from a paused game's own thread shows that it is worth trying again. Returns the game if it may still be stuck. */
export async function mendGameHere({ backend, place }: Call): Promise<Summary | null> {
  const game = await pausedGameIn(backend, place.channelId);
  if (!game || !needsMending(game) || missingToPost(place).length > 0) return game;
  await resumeGame(backend, game.id);
  return DISPROVED.some((obstacle) => obstacle === game.pause?.obstacle) ? null : game;
}

/** Why that game is stuck. It looks again, as the call may have ended the game. */
export async function stuckNotice(
  { backend, actor, place }: Call,
  { id, pause }: Summary,
): Promise<string | null> {
  const game = { ...(await lookAt(backend, actor, id)).game, pause };
  const missing = missingToPost(place);
  return missing.length > 0 ? pausedForLackWords(game, missing) : pauseWords(game);
}

/** What to mend for a paused game whose thread is not this one, and may be out of reach. */
export async function pauseElsewhere({ backend, actor, place }: Call): Promise<string | null> {
  const game = (await pausedGames(backend, actor)).find(({ threadId }) => threadId !== place.channelId);
  return game ? pauseWords(game, true) : null;
}
