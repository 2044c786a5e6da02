import { settingsOf } from '../../games/people/people.js';
import { countSessions } from '../../games/people/sign-ins.js';
import type { Settings } from '../../games/records.js';
import { settingsMessage } from '../../messages/people/preferences.js';
import { withSessions } from '../../messages/play/touch-board.js';
import type { Call, Reply, SlashCommand } from '../command.js';

/** Sessions outlive the touch board's being turned off, so they can be ended then too. */
export async function showSettings({ backend, actor }: Call, chosen: Settings): Promise<Reply> {
  const count = await countSessions(backend, actor.id);
  const message = settingsMessage(chosen);
  return backend.publicUrl || count > 0 ? withSessions(message, count) : message;
}

export const settings: SlashCommand = {
  name: 'settings',
  description: 'command-settings',
  run: async (call) => showSettings(call, await settingsOf(call.backend, call.actor.id)),
};
