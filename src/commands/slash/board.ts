import { ApplicationCommandOptionType } from 'discord.js';
import { COLORS } from '../../engine/vocabulary.js';
import { boardMessage } from '../../messages/board.js';
import type { SlashCommand } from '../command.js';
import { gameHere } from '../find-game.js';
import { withOwnLink } from '../touch-board.js';

export const board: SlashCommand = {
  name: 'board',
  description: 'See the board privately',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'side',
      description: 'The side at the bottom',
      choices: COLORS.map((side) => ({ name: side, value: side })),
    },
  ],
  async run(call, options) {
    const look = await gameHere(call);
    const side = COLORS.find((each) => each === options.getString('side'));
    return withOwnLink(call, look, boardMessage(look, side));
  },
};
