import { helpMessage } from '../../messages/help/help.js';
import { requireVoice } from '../boards/voice.js';
import { forAll } from '../command.js';
import type { AdminCommand } from './admin-subcommand.js';

export const panel: AdminCommand = {
  name: 'panel',
  description: 'command-admin-panel',
  async run(call) {
    requireVoice(call.place, false);
    return { ...forAll(call, helpMessage), audience: 'public' };
  },
};
