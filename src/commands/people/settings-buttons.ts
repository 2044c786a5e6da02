import { forgetInTournaments } from '../../club/tournaments/erasure.js';
import { forgetInVotes } from '../../club/votes/erasure.js';
import { forgetPerson } from '../../games/people/erasure.js';
import { changeSetting, settingsOf } from '../../games/people/people.js';
import { signOutEverywhere } from '../../games/people/sign-ins.js';
import { configureGuild } from '../../games/servers/servers.js';
import { forgottenMessage, serverMessage } from '../../messages/people/preferences.js';
import type { Components } from '../command.js';
import { requireManager } from '../servers/admin-subcommand.js';
import { showSettings } from './settings-command.js';

export const preferences: Components = {
  setting: async (call, { args: [name = '', state], value }) =>
    showSettings(call, await changeSetting(call.backend, call.actor, name, value ?? state === 'on')),
  settings: async (call) => showSettings(call, await settingsOf(call.backend, call.actor.id)),
  async 'sign-out'(call) {
    await signOutEverywhere(call.backend, call.actor.id);
    return showSettings(call, await settingsOf(call.backend, call.actor.id));
  },
  async 'all-channels'(call) {
    requireManager(call);
    return serverMessage(await configureGuild(call.backend, call.actor, () => ({ channels: [] })));
  },
  async forget({ backend, actor }) {
    await forgetInTournaments(backend, actor.id);
    await forgetInVotes(backend, actor.id);
    await forgetPerson(backend, actor.id);
    return forgottenMessage();
  },
};
