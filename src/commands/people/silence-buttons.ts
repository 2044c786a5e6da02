import { settingsOf } from '../../games/people/people.js';
import { changeSilence } from '../../games/people/silence.js';
import type { Settings } from '../../games/records.js';
import { clockQuestion, silenceMessage } from '../../messages/people/silence.js';
import type { Call, Components, Reply } from '../command.js';

const NIGHT = { from: 22, until: 8 };

const choose = async ({ backend, actor }: Call, silence: Settings['silence']): Promise<Reply> =>
  silenceMessage(await changeSilence(backend, actor, silence), backend.wallTime());

export const silence: Components = {
  async silence(call, { args: [mode] }) {
    if (mode === 'always' || mode === 'never') return choose(call, mode === 'always' ? mode : undefined);
    const settings = await settingsOf(call.backend, call.actor.id);
    const wall = call.backend.wallTime();
    if (mode !== 'hours') return silenceMessage(settings, wall);
    return clockQuestion(typeof settings.silence === 'object' ? settings.silence : NIGHT, wall);
  },
  'silent-hours': (call, { args: [changed = '', from, until, offset], value }) =>
    choose(call, {
      from: Number(from),
      until: Number(until),
      offset: Number(offset),
      [changed]: Number(value),
    }),
};
