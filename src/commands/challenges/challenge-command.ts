import { ApplicationCommandOptionType } from 'discord.js';
import { findVariant } from '../../engine/variants/index.js';
import { MAX_RATING } from '../../games/challenges/conditions.js';
import { CLOCKS } from '../../games/clocks/clocks.js';
import { Refusal } from '../../games/refusal.js';
import {
  CLOCK_CHOICES,
  DEFAULT_LEVEL,
  GAME_CHOICES,
  LEVEL_CHOICES,
} from '../../messages/challenges/challenge.js';
import { phrase } from '../../phrases/phrase.js';
import type { SlashCommand } from '../command.js';
import { requireHome } from '../place.js';
import { HOUSE_OPTIONS, houseTermsIn } from './house-options.js';
import { makeChallenge } from './opening.js';

const SIDES = ['white', 'black', 'random'] as const;

export const challenge: SlashCommand = {
  name: 'challenge',
  description: 'command-challenge',
  options: [
    {
      type: ApplicationCommandOptionType.User,
      name: 'opponent',
      description: 'command-challenge-opponent',
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-challenge-variant',
      choices: GAME_CHOICES,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'color',
      description: 'command-challenge-color',
      choices: SIDES.map((side) => ({ name: phrase(`option-side-${side}`), value: side })),
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'clock',
      description: 'command-challenge-clock',
      choices: CLOCK_CHOICES,
    },
    { type: ApplicationCommandOptionType.Boolean, name: 'casual', description: 'command-challenge-casual' },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'level',
      description: phrase('command-challenge-level', { level: DEFAULT_LEVEL }),
      choices: LEVEL_CHOICES,
    },
    ...HOUSE_OPTIONS,
    {
      type: ApplicationCommandOptionType.Boolean,
      name: 'fatigue',
      description: 'command-challenge-fatigue',
    },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'min_rating',
      description: 'command-challenge-min-rating',
      min_value: 0,
      max_value: MAX_RATING,
    },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'max_rating',
      description: 'command-challenge-max-rating',
      min_value: 0,
      max_value: MAX_RATING,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'fen',
      description: 'command-challenge-fen',
    },
  ],
  async run(call, options) {
    const opponent = options.getUser('opponent');
    const channelId = requireHome(call.place, opponent?.bot ? undefined : opponent?.id);
    const level = options.getInteger('level') ?? (opponent?.id === call.botId ? DEFAULT_LEVEL : null);
    if (opponent && opponent.id !== call.botId) {
      if (opponent.bot) throw new Refusal('challenge-no-bots');
      if (level !== null) throw new Refusal('challenge-level-with-person');
    }
    const range = { min: options.getInteger('min_rating'), max: options.getInteger('max_rating') };
    const fen = options.getString('fen') ?? undefined;
    if (fen !== undefined && options.getBoolean('casual') === false)
      throw new Refusal('challenge-position-rated');
    return makeChallenge(call, {
      channelId,
      opponentId: level === null ? (opponent?.id ?? null) : null,
      level,
      color: SIDES.find((side) => side === options.getString('color')) ?? 'random',
      variant: findVariant(options.getString('variant') ?? '')?.id,
      ...CLOCKS[options.getString('clock') ?? ''],
      rated: !options.getBoolean('casual'),
      fatigue: options.getBoolean('fatigue') ?? false,
      ...houseTermsIn(options),
      fen,
      range: range.min === null && range.max === null ? undefined : range,
    });
  },
};
