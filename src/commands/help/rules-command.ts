import { ApplicationCommandOptionType } from 'discord.js';
import { gameIdIn, lookAt } from '../../games/play/look.js';
import { guildOf } from '../../games/servers/servers.js';
import { RULE_TOPICS, rulesMessage } from '../../messages/help/rules.js';
import type { Call, Reply, SlashCommand } from '../command.js';

export async function showRules(
  { backend, actor, place }: Call,
  topic: string | null,
  page = 0,
): Promise<Reply> {
  const id = await gameIdIn(backend, place.channelId);
  const view = id ? (await lookAt(backend, actor, id)).view : null;
  return rulesMessage(topic ?? view?.variant ?? (await guildOf(backend, actor.guildId)).variant, view, page);
}

export const rules: SlashCommand = {
  name: 'rules',
  description: 'command-rules',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'topic',
      description: 'command-rules-topic',
      choices: RULE_TOPICS,
    },
  ],
  run: (call, options) => showRules(call, options.getString('topic')),
};
