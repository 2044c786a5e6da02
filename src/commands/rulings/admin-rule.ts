import { ApplicationCommandOptionType } from 'discord.js';
import { MAX_REASON, readReason } from '../../club/rulings/choices.js';
import { docketOf, gameIdFrom, isInReach } from '../../club/rulings/docket.js';
import { keepReason } from '../../club/rulings/reasons.js';
import { gameIdIn, type Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { choicesMessage, docketMessage } from '../../messages/rulings/rulings.js';
import type { Call } from '../command.js';
import { gameNamed } from '../play/find-game.js';
import type { AdminCommand } from '../servers/admin-subcommand.js';

export async function gameToRuleOn(call: Call, id: string | null | undefined): Promise<Look> {
  const look = await gameNamed(call, id);
  const { threadId, channelId } = look.game;
  if (threadId !== call.place.channelId && !isInReach(call.sight, channelId))
    throw new Refusal('ruling-unseen');
  return look;
}

export const rule: AdminCommand = {
  name: 'rule',
  description: 'command-admin-rule',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'reason',
      description: 'command-admin-rule-reason',
      required: true,
      max_length: MAX_REASON,
    },
    {
      type: ApplicationCommandOptionType.User,
      name: 'player',
      description: 'command-admin-rule-player',
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'game',
      description: 'command-admin-rule-game',
    },
  ],
  async run(call, options) {
    const { backend, actor, place, sight } = call;
    const reason = readReason(options.getString('reason', true));
    await keepReason(backend, actor, reason);
    const named = options.getString('game');
    const playerId = options.getUser('player')?.id ?? null;
    const id = named
      ? await gameIdFrom(backend, named)
      : !playerId && (await gameIdIn(backend, place.channelId));
    if (id) return choicesMessage(await gameToRuleOn(call, id), reason);
    if (named) throw new Refusal('ruling-not-a-link');
    return docketMessage(await docketOf(backend, actor, sight, playerId, null), playerId, reason);
  },
};
