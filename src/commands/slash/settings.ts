import { settingsOf } from '../../games/people.js';
import { settingsMessage } from '../../messages/preferences.js';
import type { SlashCommand } from '../command.js';

export const settings: SlashCommand = {
  name: 'settings',
  description: 'Choose your board theme, reminders and more',
  run: async ({ backend, actor }) => settingsMessage(await settingsOf(backend, actor.id)),
};
