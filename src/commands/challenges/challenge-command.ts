import { ApplicationCommandOptionType } from 'discord.js';
import { findVariant } from '../../engine/variants/index.js';
import { MAX_RATING } from '../../games/challenges/conditions.js';
import { Refusal } from '../../games/refusal.js';
import {
  CLOCK_CHOICES,
  CLOCKS,
  DEFAULT_LEVEL,
  LEVEL_CHOICES,
  VARIANT_CHOICES,
} from '../../messages/challenges/challenge.js';
import type { SlashCommand } from '../command.js';
import { HOUSE_OPTIONS, houseTermsIn } from './house-options.js';
import { makeChallenge } from './opening.js';
import { requireHome } from '../place.js';

const SIDES = ['white', 'black', 'random'] as const;

export const challenge: SlashCommand = {
  name: 'challenge',
  description: 'Start a game with someone, with anyone, or with Knook itself',
  options: [
    {
      type: ApplicationCommandOptionType.User,
      name: 'opponent',
      description: 'Leave empty to challenge anyone. Choose Knook to play the computer',
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'Which game',
      choices: VARIANT_CHOICES,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'color',
      description: 'Your colour (random by default)',
      choices: SIDES.map((side) => ({ name: side, value: side })),
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'clock',
      description: 'The time for each move',
      choices: CLOCK_CHOICES,
    },
    { type: ApplicationCommandOptionType.Boolean, name: 'casual', description: 'Leave ratings unchanged' },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'level',
      description: `Play the computer, at this level (${DEFAULT_LEVEL} by default)`,
      choices: LEVEL_CHOICES,
    },
    ...HOUSE_OPTIONS,
    {
      type: ApplicationCommandOptionType.Boolean,
      name: 'fatigue',
      description: 'With dice: a piece loses 1 DEF each time it holds',
    },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'min_rating',
      description: 'For a challenge to anyone: the lowest rating that may accept',
      min_value: 0,
      max_value: MAX_RATING,
    },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'max_rating',
      description: 'For a challenge to anyone: the highest rating that may accept',
      min_value: 0,
      max_value: MAX_RATING,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'fen',
      description: 'Start a casual game from this position',
    },
  ],
  async run(call, options) {
    const opponent = options.getUser('opponent');
    const channelId = requireHome(call.place, opponent?.bot ? undefined : opponent?.id);
    const level = options.getInteger('level') ?? (opponent?.id === call.botId ? DEFAULT_LEVEL : null);
    if (opponent && opponent.id !== call.botId) {
      if (opponent.bot) throw new Refusal('other bots cannot play; challenge a person, or Knook itself');
      if (level !== null)
        throw new Refusal(
          'a level is only for playing the computer; leave out either the level or the opponent',
        );
    }
    const range = { min: options.getInteger('min_rating'), max: options.getInteger('max_rating') };
    const fen = options.getString('fen') ?? undefined;
    if (fen !== undefined && options.getBoolean('casual') === false)
      throw new Refusal('a game from a set position is always casual; leave out either `casual` or `fen`');
    return makeChallenge(call, {
      channelId,
      opponentId: level === null ? (opponent?.id ?? null) : null,
      level,
      color: SIDES.find((side) => side === options.getString('color')) ?? 'random',
      variant: findVariant(options.getString('variant') ?? '')?.id,
      moveTime: CLOCKS[options.getString('clock') ?? ''],
      rated: !options.getBoolean('casual'),
      fatigue: options.getBoolean('fatigue') ?? false,
      ...houseTermsIn(options),
      fen,
      range: range.min === null && range.max === null ? undefined : range,
    });
  },
};
