import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { quitMessage } from '../../messages/play/board.js';
import { resignQuestion } from '../../messages/votes/buttons.js';
import type { Reply, SlashCommand } from '../command.js';
import { gameHere, requireSeat } from './find-game.js';

export function askToQuit(look: Look): Reply {
  requireSeat(look);
  if (look.view.phase === 'over') throw new Refusal('game-over');
  if (!look.voter) return quitMessage(look);
  if (!look.view.waitingOn.includes(look.voter.color)) throw new Refusal('vote-not-your-turn');
  return resignQuestion(look);
}

export const resign: SlashCommand = {
  name: 'resign',
  description: 'command-resign',
  run: async (call) => askToQuit(await gameHere(call)),
};
