import { FORGET_MESSAGE } from '../../messages/people/preferences.js';
import type { SlashCommand } from '../command.js';

export const forget: SlashCommand = {
  name: 'forget',
  description: 'Delete all that Knook stores about you',
  run: async () => FORGET_MESSAGE,
};
