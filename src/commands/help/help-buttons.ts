import { DEFAULT_TURN_TIME, isInSight, runningVotes, startVote } from '../../club/votes/starting.js';
import { findVariant } from '../../engine/variants/index.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf } from '../../games/servers/servers.js';
import { DEFAULT_LEVEL, LEVEL_CHOICES } from '../../messages/challenges/challenge.js';
import {
  helpMessage,
  playByVoteMessage,
  playKnookMessage,
  playSomeoneMessage,
} from '../../messages/help/help.js';
import { announce, makeChallenge } from '../challenges/opening.js';
import type { Call, Components, Press, Reply } from '../command.js';
import { listGames, showShelf } from '../lists/games-command.js';
import { requireHome } from '../place.js';
import { showRules } from './rules-command.js';

const levelIn = (text: string | null | undefined): number | null =>
  LEVEL_CHOICES.find(({ value }) => String(value) === text)?.value ?? null;

export const personIn = (text: string | null | undefined): string | null =>
  /^\d{17,20}$/.exec(text ?? '')?.[0] ?? null;

const guildHere = ({ backend, actor }: Call) => guildOf(backend, actor.guildId);

async function playSomeone(call: Call, { value, isBot }: Press): Promise<Reply> {
  const guild = await guildHere(call);
  const opponentId = personIn(value);
  if (opponentId === call.botId) return playKnookMessage(guild, DEFAULT_LEVEL);
  if (isBot || opponentId === call.actor.id)
    throw new Refusal(isBot ? 'help-other-bot' : 'challenge-yourself');
  requireHome(call.place, opponentId ?? undefined);
  return playSomeoneMessage(guild, opponentId);
}

async function votesInSight({ backend, actor, sight }: Call) {
  return (await runningVotes(backend, actor.guildId)).filter(({ game }) => isInSight(sight, game));
}

function variantIn({ args: [id = ''] }: Press): string {
  const variant = findVariant(id);
  if (!variant) throw new Refusal('help-unknown-game');
  return variant.id;
}

/** Where each button of `helpMessage` leads. */
const SCREENS = new Map<string, (call: Call, press: Press) => Promise<Reply>>([
  ['someone', playSomeone],
  [
    'knook',
    async (call, { value }) => playKnookMessage(await guildHere(call), levelIn(value) ?? DEFAULT_LEVEL),
  ],
  ['vote', async (call) => playByVoteMessage(await guildHere(call), await votesInSight(call))],
  ['games', (call) => listGames(call, 0)],
  ['review', (call) => showShelf(call, { kind: 'finished', playerId: call.actor.id }, null)],
  ['rules', (call) => showRules(call, null)],
]);

export const help: Components = {
  help: async (call, press) => SCREENS.get(press.args[0] ?? '')?.(call, press) ?? helpMessage(),
  async 'help-play'(call, press) {
    const [, opponent] = press.args;
    return makeChallenge(call, {
      channelId: requireHome(call.place),
      opponentId: personIn(opponent),
      level: levelIn(opponent),
      color: 'random',
      variant: variantIn(press),
    });
  },
  async 'help-vote'(call, press) {
    const running = await votesInSight(call);
    if (running.length > 0) return playByVoteMessage(await guildHere(call), running);
    const game = await startVote(call.backend, call.actor, {
      channelId: requireHome(call.place),
      variant: variantIn(press),
      turnTime: DEFAULT_TURN_TIME,
      color: 'random',
      side: { crowd: { roleId: null }, names: [call.serverName] },
      opponent: { level: DEFAULT_LEVEL },
    });
    return announce(call, game, 'public');
  },
};
