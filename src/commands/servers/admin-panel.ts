import { HELP } from '../../messages/help/help.js';
import { requireVoice } from '../boards/voice.js';
import type { AdminCommand } from './admin-subcommand.js';

export const panel: AdminCommand = {
  name: 'panel',
  description: 'Post the buttons of /help here, for everyone. You can then pin them',
  async run({ place }) {
    requireVoice(place, false);
    return { ...HELP, audience: 'public' };
  },
};
