import { button, buttonRows } from '../../messages/controls.js';
import { gameHere } from '../find-game.js';
import type { AdminCommand } from './subcommand.js';

export const end: AdminCommand = {
  name: 'end',
  description: "End this thread's game with no result",
  async run(call) {
    const { game } = await gameHere(call);
    return {
      content: 'End this game with no result? It cannot be undone.',
      rows: buttonRows(button('End the game', ['close', game.id], 'danger'), button('Leave it', ['dismiss'])),
    };
  },
};
