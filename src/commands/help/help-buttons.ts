import { findVariant } from '../../engine/variants/index.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf } from '../../games/servers/servers.js';
import { DEFAULT_LEVEL, LEVEL_CHOICES } from '../../messages/challenges/challenge.js';
import { helpMessage, playKnookMessage, playSomeoneMessage } from '../../messages/help/help.js';
import { makeChallenge } from '../challenges/opening.js';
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

/** Where each button of `helpMessage` leads. */
const SCREENS = new Map<string, (call: Call, press: Press) => Promise<Reply>>([
  ['someone', playSomeone],
  [
    'knook',
    async (call, { value }) => playKnookMessage(await guildHere(call), levelIn(value) ?? DEFAULT_LEVEL),
  ],
  ['games', (call) => listGames(call, 0)],
  ['review', (call) => showShelf(call, { kind: 'finished', playerId: call.actor.id }, null)],
  ['rules', (call) => showRules(call, null)],
]);

export const help: Components = {
  help: async (call, press) => SCREENS.get(press.args[0] ?? '')?.(call, press) ?? helpMessage(),
  async 'help-play'(call, { args: [variantId = '', opponent] }) {
    const variant = findVariant(variantId);
    if (!variant) throw new Refusal('help-unknown-game');
    return makeChallenge(call, {
      channelId: requireHome(call.place),
      opponentId: personIn(opponent),
      level: levelIn(opponent),
      color: 'random',
      variant: variant.id,
    });
  },
};
