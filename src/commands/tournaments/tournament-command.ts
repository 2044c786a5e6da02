import { ApplicationCommandOptionType } from 'discord.js';
import { createTournament } from '../../club/tournaments/organising.js';
import { FORMATS } from '../../club/tournaments/records.js';
import { MAX_SWISS_ROUNDS } from '../../club/tournaments/swiss.js';
import { findVariant } from '../../engine/variants/index.js';
import { CLOCKS } from '../../games/clocks/clocks.js';
import { Refusal } from '../../games/refusal.js';
import { CLOCK_CHOICES, GAME_CHOICES } from '../../messages/challenges/challenge.js';
import { clip, tidyName } from '../../messages/text.js';
import { phrase } from '../../phrases/phrase.js';
import { HOUSE_OPTIONS, houseTermsIn } from '../challenges/house-options.js';
import type { SlashCommand } from '../command.js';
import { requireHome } from '../place.js';
import { askToRemove, browseTournaments, officialOf, postTournament } from './showing.js';
import { parseStartTime } from './start-time.js';

const LONGEST_NAME = 50;
export const tournament: SlashCommand = {
  name: 'tournament',
  description: 'command-tournament',
  options: [
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'create',
      description: 'command-tournament-create',
      options: [
        {
          type: ApplicationCommandOptionType.String,
          name: 'format',
          description: 'command-tournament-create-format',
          required: true,
          choices: FORMATS.map((value) => ({ name: phrase(`option-format-${value}`), value })),
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'variant',
          description: 'command-tournament-create-variant',
          choices: GAME_CHOICES,
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'name',
          description: 'command-tournament-create-name',
          max_length: LONGEST_NAME,
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'clock',
          description: 'command-tournament-create-clock',
          choices: CLOCK_CHOICES.filter(({ value }) => CLOCKS[value]?.moveTime),
        },
        {
          type: ApplicationCommandOptionType.Boolean,
          name: 'casual',
          description: 'command-tournament-create-casual',
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'start',
          description: 'command-tournament-create-start',
          max_length: 60,
        },
        {
          type: ApplicationCommandOptionType.Boolean,
          name: 'repeat',
          description: 'command-tournament-create-repeat',
        },
        {
          type: ApplicationCommandOptionType.Boolean,
          name: 'double',
          description: 'command-tournament-create-double',
        },
        {
          type: ApplicationCommandOptionType.Integer,
          name: 'rounds',
          description: 'command-tournament-create-rounds',
          min_value: 1,
          max_value: MAX_SWISS_ROUNDS,
        },
        ...HOUSE_OPTIONS,
      ],
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'show',
      description: 'command-tournament-show',
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'remove',
      description: 'command-tournament-remove',
      options: [
        {
          type: ApplicationCommandOptionType.User,
          name: 'player',
          description: 'command-tournament-remove-player',
          required: true,
        },
      ],
    },
  ],
  async run(call, options) {
    if (options.getSubcommand() === 'show') return browseTournaments(call, null);
    if (options.getSubcommand() === 'remove') return askToRemove(call, options.getUser('player', true).id);
    const { backend, place } = call;
    const system = FORMATS.find((each) => each === options.getString('format'));
    if (!system) throw new Refusal('tournament-no-format');
    const name = clip(tidyName(options.getString('name') ?? ''), LONGEST_NAME);
    const start = options.getString('start');
    const created = await createTournament(backend, officialOf(call), {
      system,
      channelId: requireHome(place),
      postChannelId: place.channelId,
      name,
      double: options.getBoolean('double') ?? false,
      repeat: options.getBoolean('repeat') ?? false,
      rounds: options.getInteger('rounds'),
      wallStartsAt: start === null ? null : parseStartTime(start, backend.wallTime()),
      terms: {
        variant: findVariant(options.getString('variant') ?? '')?.id,
        ...CLOCKS[options.getString('clock') ?? ''],
        rated: !options.getBoolean('casual'),
        ...houseTermsIn(options),
      },
    });
    return postTournament(call, created);
  },
};
