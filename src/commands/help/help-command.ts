import { helpMessage } from '../../messages/help/help.js';
import type { SlashCommand } from '../command.js';

export const help: SlashCommand = {
  name: 'help',
  description: 'command-help',
  run: async () => helpMessage(),
};
