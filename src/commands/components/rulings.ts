import { readReason } from '../../club/rulings/choices.js';
import { docketOf } from '../../club/rulings/docket.js';
import { makeRuling, previewRuling, type Request } from '../../club/rulings/rule.js';
import {
  choicesMessage,
  docketMessage,
  questionMessage,
  reasonIn,
  ruledMessage,
} from '../../messages/rulings.js';
import { gameToRuleOn } from '../admin/rule.js';
import { requireManager } from '../admin/subcommand.js';
import type { Call, Components, Press } from '../command.js';

const reasonOf = ({ messageText }: Press): string => readReason(reasonIn(messageText));

async function requestOf(call: Call, press: Press): Promise<Request> {
  requireManager(call);
  const [id, key = ''] = press.args;
  return { gameId: (await gameToRuleOn(call, id)).game.id, key: press.value ?? key, reason: reasonOf(press) };
}

export const rulings: Components = {
  async 'rule-list'(call, press) {
    requireManager(call);
    const [who = '', from = null] = press.args;
    const playerId = /^\d+$/.test(who) ? who : null;
    const docket = await docketOf(call.backend, call.actor, call.sight, playerId, from);
    return docketMessage(docket, playerId, reasonOf(press));
  },
  async 'rule-pick'(call, press) {
    requireManager(call);
    return choicesMessage(await gameToRuleOn(call, press.value ?? press.args[0]), reasonOf(press));
  },
  'rule-ask': async (call, press) =>
    questionMessage(await previewRuling(call.backend, call.actor, await requestOf(call, press))),
  'rule-make': async (call, press) =>
    ruledMessage(
      await makeRuling(call.backend, call.actor, await requestOf(call, press), press.args[2] ?? ''),
    ),
};
