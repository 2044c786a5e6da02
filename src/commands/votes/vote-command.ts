import { ApplicationCommandOptionType, type ChatInputCommandInteraction } from 'discord.js';
import { DEFAULT_TURN_TIME, isInSight, runningVotes, startVote } from '../../club/votes/starting.js';
import { findVariant } from '../../engine/variants/index.js';
import type { Player } from '../../games/challenges/new-game.js';
import { CLOCKS } from '../../games/clocks/clocks.js';
import { isVoteGame } from '../../games/play/edit.js';
import { gameIdIn } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import {
  CLOCK_CHOICES,
  DEFAULT_LEVEL,
  GAME_CHOICES,
  LEVEL_CHOICES,
} from '../../messages/challenges/challenge.js';
import { voteListMessage } from '../../messages/votes/list.js';
import { phrase } from '../../phrases/phrase.js';
import { announce } from '../challenges/opening.js';
import type { Call, Reply, SlashCommand } from '../command.js';
import { requireHome } from '../place.js';
import { gameNamed } from '../play/find-game.js';
import { showPoll } from './casting.js';

type Options = ChatInputCommandInteraction['options'];

const SIDES = ['white', 'black', 'random'] as const;

/** A vote has a plain time for each turn. */
function turnTimeOf(value: string | null): number | null {
  const clock = CLOCKS[value ?? ''];
  return clock && !clock.bank ? clock.moveTime : null;
}

function sidesIn({ actor, serverName }: Call, options: Options): Record<'side' | 'opponent', Player> {
  const [role, against] = [options.getRole('role'), options.getRole('against')];
  const level = options.getInteger('level');
  // The role @everyone has its server's id.
  const crowdOf = (chosen: typeof role): Player =>
    chosen && chosen.id !== actor.guildId
      ? { crowd: { roleId: chosen.id }, names: [chosen.name] }
      : { crowd: { roleId: null }, names: [serverName] };
  if (!against) return { side: crowdOf(role), opponent: { level: level ?? DEFAULT_LEVEL } };
  if (!role || new Set([role.id, against.id, actor.guildId]).size < 3)
    throw new Refusal('vote-needs-two-roles');
  if (level !== null) throw new Refusal('vote-level-with-role');
  return { side: crowdOf(role), opponent: crowdOf(against) };
}

async function start(call: Call, options: Options): Promise<Reply> {
  const game = await startVote(call.backend, call.actor, {
    channelId: requireHome(call.place),
    variant: findVariant(options.getString('variant') ?? '')?.id,
    turnTime: turnTimeOf(options.getString('clock')) ?? DEFAULT_TURN_TIME,
    color: SIDES.find((side) => side === options.getString('color')) ?? 'random',
    ...sidesIn(call, options),
  });
  return announce(call, game, 'public');
}

async function show(call: Call): Promise<Reply> {
  const { backend, actor, place, sight } = call;
  const id = await gameIdIn(backend, place.channelId);
  const look = id ? await gameNamed(call, id) : null;
  if (look && isVoteGame(look.game) && !look.view.outcome && !look.game.pause) return showPoll(call, look);
  const running = await runningVotes(backend, actor.guildId);
  return voteListMessage(running.filter(({ game }) => isInSight(sight, game)));
}

export const vote: SlashCommand = {
  name: 'vote',
  description: 'command-vote',
  options: [
    {
      type: ApplicationCommandOptionType.Subcommand,
      name: 'start',
      description: 'command-vote-start',
      options: [
        {
          type: ApplicationCommandOptionType.String,
          name: 'variant',
          description: 'command-challenge-variant',
          choices: GAME_CHOICES,
        },
        {
          type: ApplicationCommandOptionType.Integer,
          name: 'level',
          description: phrase('command-vote-start-level', { level: DEFAULT_LEVEL }),
          choices: LEVEL_CHOICES,
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'color',
          description: 'command-vote-start-color',
          choices: SIDES.map((side) => ({ name: phrase(`option-side-${side}`), value: side })),
        },
        {
          type: ApplicationCommandOptionType.String,
          name: 'clock',
          description: 'command-vote-start-clock',
          choices: CLOCK_CHOICES.filter(({ value }) => turnTimeOf(value) !== null),
        },
        { type: ApplicationCommandOptionType.Role, name: 'role', description: 'command-vote-start-role' },
        {
          type: ApplicationCommandOptionType.Role,
          name: 'against',
          description: 'command-vote-start-against',
        },
      ],
    },
    { type: ApplicationCommandOptionType.Subcommand, name: 'show', description: 'command-vote-show' },
  ],
  run: (call, options) => (options.getSubcommand() === 'show' ? show(call) : start(call, options)),
};
