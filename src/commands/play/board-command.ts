import { ApplicationCommandOptionType } from 'discord.js';
import { COLORS } from '../../engine/vocabulary.js';
import { boardMessage } from '../../messages/play/board.js';
import type { SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';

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
  run: async (call, options) =>
    boardMessage(
      await gameHere(call),
      COLORS.find((side) => side === options.getString('side')),
    ),
};
