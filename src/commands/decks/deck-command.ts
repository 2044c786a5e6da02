import { ApplicationCommandOptionType } from 'discord.js';
import { MAX_PASTE } from '../../messages/decks/box.js';
import type { SlashCommand } from '../command.js';
import { loadCode, showBox } from './showing.js';

export const deck: SlashCommand = {
  name: 'deck',
  description: 'Choose, build or share your deck of cards, privately',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'code',
      description: 'The code of a deck that was shared with you',
      max_length: MAX_PASTE,
    },
  ],
  run(call, options) {
    const code = options.getString('code');
    return code === null ? showBox(call) : loadCode(call, code);
  },
};
