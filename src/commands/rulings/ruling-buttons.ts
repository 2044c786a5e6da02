import { docketOf } from '../../club/rulings/docket.js';
import { markedReason } from '../../club/rulings/reasons.js';
import { makeRuling, previewRuling, type Request } from '../../club/rulings/rule.js';
import {
  choicesMessage,
  docketMessage,
  questionMessage,
  ruledMessage,
} from '../../messages/rulings/rulings.js';
import type { Call, Components, Press } from '../command.js';
import { requireManager } from '../servers/admin-subcommand.js';
import { gameToRuleOn } from './admin-rule.js';

function reasonOf(call: Call, { args: [mark = ''] }: Press): Promise<string> {
  requireManager(call);
  return markedReason(call.backend, call.actor, mark);
}

async function requestOf(call: Call, press: Press): Promise<Request> {
  const reason = await reasonOf(call, press);
  const [, id, key = ''] = press.args;
  return { gameId: (await gameToRuleOn(call, id)).game.id, key: press.value ?? key, reason };
}

export const rulings: Components = {
  async 'rule-list'(call, press) {
    const reason = await reasonOf(call, press);
    const [, who = '', from = null] = press.args;
    const playerId = /^\d+$/.test(who) ? who : null;
    const docket = await docketOf(call.backend, call.actor, call.sight, playerId, from);
    return docketMessage(docket, playerId, reason);
  },
  async 'rule-pick'(call, press) {
    const reason = await reasonOf(call, press);
    return choicesMessage(await gameToRuleOn(call, press.value ?? press.args[1]), reason);
  },
  'rule-ask': async (call, press) =>
    questionMessage(await previewRuling(call.backend, call.actor, await requestOf(call, press))),
  'rule-make': async (call, press) =>
    ruledMessage(
      await makeRuling(call.backend, call.actor, await requestOf(call, press), press.args[3] ?? ''),
    ),
};
