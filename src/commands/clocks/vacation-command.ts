import { ApplicationCommandOptionType } from 'discord.js';
import { setVacation, VACATION_DAYS, vacationOf } from '../../games/clocks/vacation.js';
import { vacationMessage } from '../../messages/clocks/vacation.js';
import { phrase } from '../../phrases/phrase.js';
import type { SlashCommand } from '../command.js';

export const vacation: SlashCommand = {
  name: 'vacation',
  description: phrase('command-vacation', { days: VACATION_DAYS }),
  options: [
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'days',
      description: 'command-vacation-days',
      min_value: 0,
      max_value: VACATION_DAYS,
    },
  ],
  async run({ backend, actor }, options) {
    const days = options.getInteger('days');
    if (days !== null) await setVacation(backend, actor, days);
    return vacationMessage(await vacationOf(backend, actor));
  },
};
