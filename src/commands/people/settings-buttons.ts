import { forget } from '../../club/forgetting.js';
import { changeSetting, settingsOf } from '../../games/people/people.js';
import { signOutEverywhere } from '../../games/people/sign-ins.js';
import { configureGuild } from '../../games/servers/servers.js';
import { languageChosen, languageMessage } from '../../messages/people/languages.js';
import { forgottenMessage, serverMessage } from '../../messages/people/preferences.js';
import { switchTo } from '../../words/language.js';
import type { Components } from '../command.js';
import { requireManager } from '../servers/admin-subcommand.js';
import { showSettings } from './settings-command.js';

export const preferences: Components = {
  setting: async (call, { args: [name = '', state], value }) =>
    showSettings(call, await changeSetting(call.backend, call.actor, name, value ?? state === 'on')),
  settings: async (call) => showSettings(call, await settingsOf(call.backend, call.actor.id)),
  async language(call, { value }) {
    const { backend, actor } = call;
    if (value === null) return languageMessage((await settingsOf(backend, actor.id)).language);
    const settings = await changeSetting(backend, actor, 'language', languageChosen(value));
    switchTo(settings.language ?? actor.locale);
    return showSettings(call, settings);
  },
  async 'sign-out'(call) {
    await signOutEverywhere(call.backend, call.actor.id);
    return showSettings(call, await settingsOf(call.backend, call.actor.id));
  },
  async 'all-channels'(call) {
    requireManager(call);
    return serverMessage(await configureGuild(call.backend, call.actor, () => ({ channels: [] })));
  },
  async forget({ backend, actor }) {
    await forget(backend, actor.id);
    return forgottenMessage();
  },
};
