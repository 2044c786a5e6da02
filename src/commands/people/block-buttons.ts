import { barredIn, block, blockedBy, liftBar, unblock } from '../../games/people/blocks.js';
import { EnglishRefusal } from '../../games/refusal.js';
import {
  barsMessage,
  blockedWords,
  blocksMessage,
  liftedWords,
  unblockedWords,
} from '../../messages/people/blocks.js';
import type { Call, Components, Press, Reply } from '../command.js';
import { personIn } from '../help/help-buttons.js';
import { requireManager } from '../servers/admin-subcommand.js';

function personChosen({ args, value, isBot }: Press): string {
  const userId = personIn(value ?? args[0]);
  if (!userId || isBot) throw new EnglishRefusal('that is not a person; choose someone else');
  return userId;
}

const showBlocks = async ({ backend, actor }: Call, news?: string): Promise<Reply> =>
  blocksMessage(await blockedBy(backend, actor), news);

export const blocks: Components = {
  blocks: (call) => showBlocks(call),
  async block(call, press) {
    const userId = personChosen(press);
    await block(call.backend, call.actor, userId);
    return showBlocks(call, blockedWords(userId));
  },
  async unblock(call, press) {
    const userId = personChosen(press);
    await unblock(call.backend, call.actor, userId);
    return showBlocks(call, unblockedWords(userId));
  },
  async 'lift-bar'(call, press) {
    requireManager(call);
    const userId = personChosen(press);
    await liftBar(call.backend, call.actor, userId);
    return barsMessage(await barredIn(call.backend, call.actor.guildId), liftedWords(userId));
  },
};
