import { runningGames } from '../games/look.js';
import type { Message } from '../messages/message.js';
import { withNextGame } from '../messages/next-game.js';
import type { Call, Reply } from './command.js';

/** A panel whose work is done. It offers the next game that waits, and if it `isRoutine` and none does, it goes away. */
export async function finishPanel(
  { backend, actor }: Call,
  gameId: string,
  message: Message,
  isRoutine: boolean,
): Promise<Reply> {
  // The turn is saved, so a failure to read the other games must not be reported as its failure.
  const { looks } = await runningGames(backend, actor).catch(() => ({ looks: [] }));
  const waiting = looks.filter(
    ({ game, view }) =>
      game.id !== gameId &&
      game.threadId &&
      !game.pause &&
      view.waitingOn.some((color) => color === view.viewer),
  );
  return { ...withNextGame(message, waiting), isFleeting: isRoutine && waiting.length === 0 };
}
