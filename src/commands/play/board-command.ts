import { ApplicationCommandOptionType } from 'discord.js';
import { COLORS } from '../../engine/vocabulary.js';
import { boardMessage } from '../../messages/play/board.js';
import { phrase } from '../../phrases/phrase.js';
import type { SlashCommand } from '../command.js';
import { gameHere } from './find-game.js';

export const board: SlashCommand = {
  name: 'board',
  description: 'command-board',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'side',
      description: 'command-board-side',
      choices: COLORS.map((side) => ({ name: phrase(`option-side-${side}`), value: side })),
    },
  ],
  run: async (call, options) =>
    boardMessage(
      await gameHere(call),
      COLORS.find((side) => side === options.getString('side')),
    ),
};
