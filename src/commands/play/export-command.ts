import type { Look } from '../../games/play/look.js';
import { shareButton } from '../../messages/boards/sharing.js';
import type { Reply, SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';

export const exportOf = ({ game, view }: Look): Reply => ({
  content:
    view.house && view.phase !== 'over'
      ? 'The game so far. The seed and the cards drawn are added once it is over.'
      : 'The game, as a record and as an animation.',
  rows: shareButton(['gif', game.id]),
  chore: { kind: 'export', gameId: game.id, version: game.version },
});

export const exportCommand: SlashCommand = {
  name: 'export',
  description: 'command-export',
  run: async (call) => exportOf(await gameHere(call)),
};
