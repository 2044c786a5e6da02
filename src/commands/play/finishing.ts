import { waitingGames } from '../../games/play/look.js';
import type { Message } from '../../messages/message.js';
import { withNextGame } from '../../messages/play/next-game.js';
import type { Call, Reply } from '../command.js';

/** A panel whose work is done. It offers the next game that waits, and if it `isRoutine` and none does, it goes away. */
export async function finishPanel(
  { backend, actor }: Call,
  gameId: string,
  message: Message,
  isRoutine: boolean,
): Promise<Reply> {
  // The turn is saved, so a failure to read the other games must not be reported as its failure.
  const waiting = await waitingGames(backend, actor, gameId).catch(() => []);
  return { ...withNextGame(message, waiting), isFleeting: isRoutine && waiting.length === 0 };
}
