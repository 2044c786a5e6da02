import { Refusal } from '../../games/club.js';
import type { Look } from '../../games/look.js';
import { quitMessage } from '../../messages/board.js';
import type { Reply, SlashCommand } from '../command.js';
import { colorOf, gameHere } from '../find-game.js';

export function askToQuit(look: Look): Reply {
  colorOf(look);
  if (look.view.phase === 'over') throw new Refusal('this game is over');
  return quitMessage(look);
}

export const resign: SlashCommand = {
  name: 'resign',
  description: 'Resign this game, or abort it before both have moved',
  run: async (call) => askToQuit(await gameHere(call)),
};
