import { ApplicationCommandOptionType } from 'discord.js';
import { MAX_PASTE } from '../../messages/decks/box.js';
import type { SlashCommand } from '../command.js';
import { loadCode, showBox } from './showing.js';

export const deck: SlashCommand = {
  name: 'deck',
  description: 'command-deck',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'code',
      description: 'command-deck-code',
      max_length: MAX_PASTE,
    },
  ],
  run(call, options) {
    const code = options.getString('code');
    return code === null ? showBox(call) : loadCode(call, code);
  },
};
