import { ApplicationCommandOptionType } from 'discord.js';
import { createTournament } from '../../club/tournaments/organising.js';
import { FORMATS, type Format } from '../../club/tournaments/records.js';
import { MAX_SWISS_ROUNDS } from '../../club/tournaments/swiss.js';
import { findVariant, variantOf } from '../../engine/variants/index.js';
import { Refusal } from '../../games/refusal.js';
import { CLOCK_CHOICES, CLOCKS, VARIANT_CHOICES } from '../../messages/challenges/challenge.js';
import { clip, tidyName } from '../../messages/text.js';
import { FORMAT_NAMES } from '../../messages/tournaments/words.js';
import type { SlashCommand } from '../command.js';
import { HOUSE_OPTIONS, houseTermsIn } from '../challenges/house-options.js';
import { requireHome } from '../place.js';
import { parseStartTime } from './start-time.js';
import { askToRemove, browseTournaments, officialOf, postTournament } from './showing.js';

const LONGEST_NAME = 50;
const FORMAT_CHOICES: Record<Format, string> = {
  league: 'League: everyone plays everyone, up to 16 players',
  swiss: 'Swiss: a few rounds against like scores, up to 128',
  knockout: 'Knockout: lose and you are out, up to 128',
};

export const tournament: SlashCommand = {
  name: 'tournament',
  description: 'Leagues, Swisses and knockouts that run themselves',
  options: [
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'create',
      description: 'Open a tournament in this channel. For those who manage the server or can create events',
      options: [
        {
          type: ApplicationCommandOptionType.String,
          name: 'format',
          description: 'How players are paired',
          required: true,
          choices: FORMATS.map((value) => ({ name: FORMAT_CHOICES[value], value })),
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'variant',
          description: 'Which game',
          choices: VARIANT_CHOICES,
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'name',
          description: 'What to call it',
          max_length: LONGEST_NAME,
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'clock',
          description: 'The time for each move',
          choices: CLOCK_CHOICES.filter(({ value }) => CLOCKS[value] !== null),
        },
        {
          type: ApplicationCommandOptionType.Boolean,
          name: 'casual',
          description: 'Leave ratings unchanged',
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'start',
          description:
            'When it starts by itself: "in 3 days", "tomorrow 8pm" (UTC) or "18:00 CET". Else you press Start',
          max_length: 60,
        },
        {
          type: ApplicationCommandOptionType.Boolean,
          name: 'double',
          description: 'In a league: everyone meets twice',
        },
        {
          type: ApplicationCommandOptionType.Integer,
          name: 'rounds',
          description: 'In a Swiss: how many rounds. By default, enough for the field',
          min_value: 1,
          max_value: MAX_SWISS_ROUNDS,
        },
        ...HOUSE_OPTIONS,
      ],
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'show',
      description: "See a tournament's standings and your games, or manage it",
    },
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'remove',
      description: 'Take a player out of a tournament. For its organiser, or a manager',
      options: [
        {
          type: ApplicationCommandOptionType.User,
          name: 'player',
          description: 'Whom to remove',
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
    if (!system) throw new Refusal('choose a format: league, Swiss or knockout');
    const name = clip(tidyName(options.getString('name') ?? ''), LONGEST_NAME);
    const start = options.getString('start');
    const created = await createTournament(backend, officialOf(call), {
      system,
      channelId: requireHome(place),
      postChannelId: place.channelId,
      nameFor: ({ variant }) => name || `${variantOf(variant).name} ${FORMAT_NAMES[system]}`,
      double: options.getBoolean('double') ?? false,
      rounds: options.getInteger('rounds'),
      wallStartsAt: start === null ? null : parseStartTime(start, backend.wallTime()),
      terms: {
        variant: findVariant(options.getString('variant') ?? '')?.id,
        moveTime: CLOCKS[options.getString('clock') ?? ''],
        rated: !options.getBoolean('casual'),
        ...houseTermsIn(options),
      },
    });
    return postTournament(call, created);
  },
};
