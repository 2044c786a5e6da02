import { ApplicationCommandOptionType } from 'discord.js';
import { setVacation, VACATION_DAYS, vacationOf } from '../../games/clocks/vacation.js';
import { vacationMessage } from '../../messages/clocks/vacation.js';
import type { SlashCommand } from '../command.js';

export const vacation: SlashCommand = {
  name: 'vacation',
  description: `Stop your clocks of a day or more, for up to ${VACATION_DAYS} days a year`,
  options: [
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'days',
      description: 'How long from now. 0 ends a vacation',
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
