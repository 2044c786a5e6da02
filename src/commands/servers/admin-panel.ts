import { HELP } from '../../messages/help/help.js';
import { requireVoice } from '../boards/voice.js';
import type { AdminCommand } from './admin-subcommand.js';

export const panel: AdminCommand = {
  name: 'panel',
  description: 'command-admin-panel',
  async run({ place }) {
    requireVoice(place, false);
    return { ...HELP, audience: 'public' };
  },
};
