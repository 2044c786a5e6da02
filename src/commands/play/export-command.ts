import type { Look } from '../../games/play/look.js';
import { shareButton } from '../../messages/boards/sharing.js';
import { lines } from '../../messages/text.js';
import { say } from '../../words/say.js';
import type { Reply, SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';

export const exportOf = ({ game, view }: Look): Reply => ({
  content: lines(
    say(view.house && view.phase !== 'over' ? 'export-so-far' : 'export-whole'),
    view.house && game.seed && `-# ${say('export-seed', { seed: game.seed })}`,
  ),
  rows: shareButton(['gif', game.id]),
  chore: { kind: 'export', gameId: game.id, version: game.version },
});

export const exportCommand: SlashCommand = {
  name: 'export',
  description: 'command-export',
  run: async (call) => exportOf(await gameHere(call)),
};
