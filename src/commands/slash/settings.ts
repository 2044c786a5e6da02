import { settingsOf } from '../../games/people.js';
import type { SlashCommand } from '../command.js';
import { showSettings } from '../touch-board.js';

export const settings: SlashCommand = {
  name: 'settings',
  description: 'Choose your board theme, reminders and more',
  run: async (call) => showSettings(call, await settingsOf(call.backend, call.actor.id)),
};
