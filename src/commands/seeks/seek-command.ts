import { ApplicationCommandOptionType } from 'discord.js';
import { type Liking, MAX_GAMES, proposedIn, seekingOf, startSeek } from '../../club/seeks/seeking.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { CLOCK_CHOICES, GAME_CHOICES } from '../../messages/challenges/challenge.js';
import { clockNamed, variantsAmong } from '../../messages/seeks/liking.js';
import { choosingMessage, seekMessage } from '../../messages/seeks/seek.js';
import { phrase } from '../../phrases/phrase.js';
import type { Call, Reply, SlashCommand } from '../command.js';
import { requireHome } from '../place.js';

const ANY = 'any';

export const seekingFor = ({ backend, actor, sight }: Call) => seekingOf(backend, actor, sight);

/** Their seek, or if they have none the choices for one. */
export async function showSeek(call: Call, proposed?: Liking): Promise<Reply> {
  const seeking = await seekingFor(call);
  return seeking.own.length > 0
    ? seekMessage(seeking, call.actor.id)
    : choosingMessage(seeking, proposed ?? proposedIn(seeking));
}

export async function seekAndShow(call: Call, liking: Liking): Promise<Reply> {
  const { backend, actor, place, sight } = call;
  const begun = await startSeek(backend, actor, liking, [requireHome(place), ...sight.homes()]);
  return seekMessage(await seekingFor(call), actor.id, begun);
}

export const seek: SlashCommand = {
  name: 'seek',
  description: 'command-seek',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'variant',
      description: 'command-seek-variant',
      choices: [...GAME_CHOICES, { name: phrase('seek-any-variant'), value: ANY }],
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'clock',
      description: 'command-challenge-clock',
      choices: CLOCK_CHOICES,
    },
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'games',
      description: 'command-seek-games',
      min_value: 1,
      max_value: MAX_GAMES,
    },
  ],
  async run(call, options) {
    const [variant, clock] = [options.getString('variant'), options.getString('clock')];
    const games = options.getInteger('games');
    if (variant === null && clock === null && games === null) return showSeek(call);
    const { own, usual } = await seekingFor(call);
    const old = own[0] ?? usual;
    return seekAndShow(call, {
      ...(clock === null ? old : clockNamed(clock)),
      variants:
        variant === ANY ? VARIANTS.map(({ id }) => id) : variantsAmong(variant ? [variant] : old.variants),
      games: games ?? old.games,
    });
  },
};
