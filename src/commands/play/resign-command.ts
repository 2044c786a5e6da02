import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { quitMessage } from '../../messages/play/board.js';
import type { Reply, SlashCommand } from '../command.js';
import { gameHere, requireSeat } from './find-game.js';

export function askToQuit(look: Look): Reply {
  requireSeat(look);
  if (look.view.phase === 'over') throw new Refusal('game-over');
  return quitMessage(look);
}

export const resign: SlashCommand = {
  name: 'resign',
  description: 'command-resign',
  run: async (call) => askToQuit(await gameHere(call)),
};
