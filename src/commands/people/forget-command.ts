import { forgetMessage } from '../../messages/people/preferences.js';
import type { SlashCommand } from '../command.js';

export const forget: SlashCommand = {
  name: 'forget',
  description: 'command-forget',
  run: async () => forgetMessage(),
};
