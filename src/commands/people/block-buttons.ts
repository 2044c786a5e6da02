import { barredIn, block, blockedBy, liftBar, unblock } from '../../games/people/blocks.js';
import { Refusal } from '../../games/refusal.js';
import { barsMessage, blocksMessage } from '../../messages/people/blocks.js';
import { mention } from '../../messages/text.js';
import { say } from '../../words/say.js';
import type { Call, Components, Press, Reply } from '../command.js';
import { personIn } from '../help/help-buttons.js';
import { requireManager } from '../servers/admin-subcommand.js';

function personChosen({ args, value, isBot }: Press): string {
  const userId = personIn(value ?? args[0]);
  if (!userId || isBot) throw new Refusal('block-not-person');
  return userId;
}

const showBlocks = async ({ backend, actor }: Call, news?: string): Promise<Reply> =>
  blocksMessage(await blockedBy(backend, actor), news);

export const blocks: Components = {
  blocks: (call) => showBlocks(call),
  async block(call, press) {
    const userId = personChosen(press);
    await block(call.backend, call.actor, userId);
    return showBlocks(call, say('block-added', { person: mention(userId) }));
  },
  async unblock(call, press) {
    const userId = personChosen(press);
    await unblock(call.backend, call.actor, userId);
    return showBlocks(call, say('block-removed', { person: mention(userId) }));
  },
  async 'lift-bar'(call, press) {
    requireManager(call);
    const userId = personChosen(press);
    await liftBar(call.backend, call.actor, userId);
    return barsMessage(
      await barredIn(call.backend, call.actor.guildId),
      say('bar-lifted', { person: mention(userId) }),
    );
  },
};
