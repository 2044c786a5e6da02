import { forgetInTournaments } from '../../club/tournaments/erasure.js';
import { forgetPerson } from '../../games/erasure.js';
import { changeSetting } from '../../games/people.js';
import { configureGuild } from '../../games/servers.js';
import { serverMessage, settingsMessage } from '../../messages/preferences.js';
import { requireManager } from '../admin/subcommand.js';
import type { Components } from '../command.js';

export const preferences: Components = {
  setting: async ({ backend, actor }, { args: [name = '', state], value }) =>
    settingsMessage(await changeSetting(backend, actor, name, value ?? state === 'on')),
  async 'all-channels'(call) {
    requireManager(call);
    return serverMessage(await configureGuild(call.backend, call.actor, () => ({ channels: [] })));
  },
  async forget({ backend, actor }) {
    await forgetInTournaments(backend, actor.id);
    await forgetPerson(backend, actor.id);
    return { content: 'Your data is deleted.' };
  },
};
